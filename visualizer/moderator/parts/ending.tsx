import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Winner } from 'werewolves-engine';
import { useWords } from '../text/words.js';
import { Caption } from './controls.js';
import { CardIcon, familyOfSide } from './icons.js';

export function WinningSide({ winner }: { winner: Winner | null }) {
  const { text, label } = useWords();
  return (
    <>
      <Trophy aria-hidden data-family={winner && familyOfSide(winner.side)} />
      <h2>{winner?.players.length ? label(`side.${winner.side}`) : text.end.noWinner}</h2>
    </>
  );
}

interface FinalCardProps {
  player: { id: string; name: string; card: string | null };
  /** What follows the card's name, such as how he died. */
  facts: readonly string[];
  winner: Winner | null;
  children?: ReactNode;
}

/** A player's row in the list of every card. */
export function FinalCard({ player: { id, name, card }, facts, winner, children }: FinalCardProps) {
  const { text, label } = useWords();
  return (
    <li className="row">
      <CardIcon card={card} />
      <Caption
        name={<bdi>{name}</bdi>}
        hint={[card ? label(card) : text.table.unknown, ...facts].join(' · ')}
      />
      {winner?.players.includes(id) && (
        <span className="tag winner">
          <Trophy aria-hidden /> {text.end.winner}
        </span>
      )}
      {children}
    </li>
  );
}
