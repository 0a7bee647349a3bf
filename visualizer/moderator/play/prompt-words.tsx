import { Lock, Speech } from 'lucide-react';
import type { Prompt } from 'werewolves-engine';
import { useWords } from '../text/words.js';

const LONG_SPEECH = 170;

/** What to read to the table, and apart from it what the table must not hear. */
export function PromptWords({ prompt: { say, note } }: { prompt: Pick<Prompt, 'say' | 'note'> }) {
  const { text } = useWords();
  return (
    <>
      {say && (
        <div className="say" data-long={say.length > LONG_SPEECH || undefined}>
          <span className="eyebrow">
            <Speech aria-hidden /> {text.play.say}
          </span>
          <p>{say}</p>
        </div>
      )}
      {note && (
        <div className="note">
          <span className="eyebrow">
            <Lock aria-hidden /> {text.play.note}
          </span>
          <p>{note}</p>
        </div>
      )}
    </>
  );
}
