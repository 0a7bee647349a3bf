import { Pencil } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { Game, HistoryEntry, Prompt } from 'werewolves-engine';
import { Chip } from '../parts/controls.js';
import { Sheet } from '../parts/dialogs.js';
import { runsOf } from '../parts/lists.js';
import { answerText } from '../play/answer-text.js';
import { useWords, type Text } from '../text/words.js';
import { AmendPanel, type Answered } from './amend-panel.js';
import { promptsAsked } from './past.js';
import { MomentHeading, momentOf, Story } from './story.js';

function questionOf({ id, kind }: HistoryEntry, prompt: Prompt | undefined, text: Text): string {
  if (kind === 'remove') return text.history.removed;
  if (kind === 'rename') return text.history.renamed;
  if (id === 'vote') return text.history.vote;
  return (kind === 'cards' ? prompt?.note : (prompt?.say ?? prompt?.note)) ?? id;
}

function Answers({ game, onDone }: { game: Game; onDone: () => void }) {
  const words = useWords();
  const { text } = words;
  const [amended, setAmended] = useState<Answered>();
  const answers = useMemo(() => {
    const prompts = promptsAsked(game);
    return game.history
      .map((entry, index) => ({
        entry,
        index,
        question: questionOf(entry, prompts[index], words.text),
        answer: answerText(entry, game, words),
      }))
      .filter(({ entry }) => entry.kind !== 'confirm');
  }, [game, words]);

  return (
    <>
      <p className="hint">{answers.length > 0 ? text.history.hint : text.history.empty}</p>
      {runsOf(answers.toReversed(), ({ entry }) => momentOf(entry)).map((run) => (
        <section key={run[0].index}>
          <MomentHeading turn={run[0].entry.turn} phase={run[0].entry.phase} />
          <ul className="rows">
            {run.map((answered) => (
              <li key={answered.index}>
                <button type="button" className="row" onClick={() => setAmended(answered)}>
                  <span className="caption">
                    <small>{answered.question}</small> <strong>{answered.answer}</strong>
                  </span>
                  <Pencil aria-hidden />
                </button>
              </li>
            ))}
          </ul>
        </section>
      ))}
      {amended && (
        <AmendPanel
          game={game}
          amended={amended}
          answers={answers}
          onDone={onDone}
          onClose={() => setAmended(undefined)}
        />
      )}
    </>
  );
}

export function HistoryPanel({ game, onClose }: { game: Game; onClose: () => void }) {
  const { text } = useWords();
  const [tab, setTab] = useState<'answers' | 'story'>('answers');
  return (
    <Sheet title={text.history.heading} isTall onClose={onClose}>
      <div className="chips">
        {(['answers', 'story'] as const).map((id) => (
          <Chip key={id} isOn={tab === id} onClick={() => setTab(id)}>
            {text.history[id]}
          </Chip>
        ))}
      </div>
      {tab === 'answers' ? <Answers game={game} onDone={onClose} /> : <Story game={game} />}
    </Sheet>
  );
}
