import { Pencil } from 'lucide-react';
import { useState } from 'react';
import { describeAnswer, type Game } from 'werewolves-engine';
import { Chip } from '../parts/controls.js';
import { Sheet } from '../parts/dialogs.js';
import { runsOf } from '../parts/lists.js';
import type { Propose } from '../play/use-correction.js';
import { useWords } from '../text/words.js';
import { AmendPanel, type PastAnswer } from './amend-panel.js';
import { MomentHeading, momentOf, Story } from './story.js';

function Answers({ game, onPropose, onDone }: { game: Game; onPropose: Propose; onDone: () => void }) {
  const { text } = useWords();
  const [amended, setAmended] = useState<PastAnswer>();
  const answers = game.history.flatMap((entry, index) =>
    entry.kind === 'confirm' ? [] : [{ entry, index, ...describeAnswer(entry, game) }],
  );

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
          onPropose={onPropose}
          onDone={onDone}
          onClose={() => setAmended(undefined)}
        />
      )}
    </>
  );
}

export function HistoryPanel({
  game,
  onPropose,
  onClose,
}: {
  game: Game;
  onPropose: Propose;
  onClose: () => void;
}) {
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
      {tab === 'answers' ? (
        <Answers game={game} onPropose={onPropose} onDone={onClose} />
      ) : (
        <Story game={game} />
      )}
    </Sheet>
  );
}
