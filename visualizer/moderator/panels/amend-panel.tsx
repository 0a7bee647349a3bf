import { Undo2 } from 'lucide-react';
import { useMemo, useState } from 'react';
import { gameBefore, type DescribedAnswer, type Game, type HistoryEntry } from 'werewolves-engine';
import { AnswerList } from '../parts/answer-list.js';
import { Alert, Button } from '../parts/controls.js';
import { Sheet } from '../parts/dialogs.js';
import { AnswerForm } from '../play/answer-form.js';
import { PromptWords } from '../play/prompt-words.js';
import { pastLine } from '../play/step-words.js';
import type { Entered } from '../play/step.js';
import type { Propose } from '../play/use-correction.js';
import { useWords } from '../text/words.js';

/** A history entry, in words. */
export interface PastAnswer extends DescribedAnswer {
  entry: HistoryEntry;
  index: number;
}

interface AmendProps {
  game: Game;
  amended: PastAnswer;
  answers: readonly PastAnswer[];
  onPropose: Propose;
  onDone: () => void;
  onClose: () => void;
}

/** Asks an earlier question again, or undoes all from there. Either shows what it costs first. */
export function AmendPanel({ game, amended, answers, onPropose, onDone, onClose }: AmendProps) {
  const { text } = useWords();
  const { entry, index } = amended;
  const then = useMemo(() => gameBefore(game, index), [game, index]);
  const [refusal, setRefusal] = useState<string>();
  const [isAsking, setAsking] = useState(false);
  const { prompt } = then;
  const later = answers.filter((answered) => answered.index > index);

  function undo() {
    const result = game.undo(game.history.length - index);
    if (result.ok) onDone();
    else setRefusal(result.error.message);
  }

  const amend = (value: Entered) =>
    setRefusal(onPropose((corrected) => corrected.amend(index, value, { keep: true })));
  const rewind = (
    <Button icon={Undo2} onClick={later.length > 0 ? () => setAsking(true) : undo}>
      {text.history.rewind}
    </Button>
  );
  const isAsked = prompt.id === entry.id && prompt.kind !== 'confirm';

  return (
    <Sheet title={text.history.amend} onClose={onClose}>
      <PromptWords prompt={isAsked ? pastLine(prompt) : { note: amended.question }} />
      <p className="hint">{text.history.was(amended.answer)}</p>
      {refusal && <Alert>{refusal}</Alert>}
      {isAsked ? (
        <AnswerForm game={then} prompt={prompt} onAnswer={amend}>
          {rewind}
        </AnswerForm>
      ) : (
        rewind
      )}
      {isAsking && (
        <Sheet title={text.history.drops(later.length)} onClose={() => setAsking(false)}>
          <AnswerList answers={later} />
          <div className="actions">
            <Button onClick={() => setAsking(false)}>{text.cancel}</Button>
            <Button look="primary" onClick={undo}>
              {text.history.goOn}
            </Button>
          </div>
        </Sheet>
      )}
    </Sheet>
  );
}
