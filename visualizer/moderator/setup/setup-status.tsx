import { Check, Info, TriangleAlert } from 'lucide-react';
import type { GameError } from 'werewolves-engine';
import { useWords } from '../text/words.js';
import { eventCountOf, missingPlayers, type SetupForm } from './setup-form.js';
import { hasIdleHand, inAppWords } from './trouble.js';

interface StatusProps {
  form: SetupForm;
  /** Why the engine would refuse the form. */
  error: GameError | undefined;
  /** Asks for this many more players. */
  morePlayers: (count: number) => string;
}

/** Says what the set-up still lacks, or that it is ready. */
export function SetupStatus({ form, error, morePlayers }: StatusProps) {
  const words = useWords();
  const { events, setup } = words.text;
  const missing = missingPlayers(form);
  const trouble =
    missing === 0 && (error ? inAppWords(error, form, words) : hasIdleHand(form) && events.idleHand);
  const Icon = missing > 0 ? Info : trouble ? TriangleAlert : Check;
  return (
    <p role="status" data-trouble={trouble ? true : undefined}>
      <Icon aria-hidden />
      {missing > 0 ? morePlayers(missing) : trouble || setup.ready(form.seats.length, eventCountOf(form))}
    </p>
  );
}
