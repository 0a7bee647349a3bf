import { ChevronRight } from 'lucide-react';
import { useState } from 'react';
import type { Game, PlayerView } from 'werewolves-engine';
import { Unplaced } from '../parts/card-counts.js';
import { Caption } from '../parts/controls.js';
import { Sheet } from '../parts/dialogs.js';
import { CardIcon } from '../parts/icons.js';
import { useWords, type Words } from '../text/words.js';
import { PlayerPanel } from './player-panel.js';

/** All that a moderator looks up about a player, less what goes without saying for his card. */
function factsAbout(player: PlayerView, game: Game, { text, label, catalogue }: Words): string[] {
  if (player.cause) return [text.table.diedOf(label(`cause.${player.cause}`))];
  const card = catalogue.cards.find(({ id }) => id === player.card);
  const named = (id: string) => game.setup.players.find((other) => other.id === id)?.name ?? label(id);
  return [
    ...player.titles.map(label),
    player.leaving && text.table.leaving,
    player.side &&
      player.side !== (card?.side ?? 'villagers') &&
      text.table.winsWith(label(`side.${player.side}`)),
    player.pack && !card?.werewolf && text.table.pack,
    ...player.statuses.map(({ id, value }) => label(`status.${id}`) + (value ? ` (${named(value)})` : '')),
    ...Object.entries(player.powers).map(([power, left]) => `${label(`power.${power}`)} ×${left}`),
    player.voteWeight !== 1 &&
      (player.canVote ? text.table.weight(player.voteWeight) : text.reasons['invalid-voter']),
  ].filter((fact) => typeof fact === 'string');
}

export function TablePanel({ game, onClose }: { game: Game; onClose: () => void }) {
  const words = useWords();
  const { text, label, description } = words;
  const [chosenId, setChosenId] = useState<string>();
  const { players, activeEvents, statuses, unplacedCards } = game.view();
  const inPlay = [...activeEvents, ...statuses.map((id) => `status.${id}`)];
  const chosen = players.find(({ id }) => id === chosenId);

  return (
    <Sheet title={text.table.heading} onClose={onClose}>
      {inPlay.length > 0 && (
        <section>
          <h3>{text.table.inPlay}</h3>
          <ul className="rows">
            {inPlay.map((id) => (
              <li key={id} className="row">
                <Caption name={label(id)} hint={description(id)} />
              </li>
            ))}
          </ul>
        </section>
      )}
      <ol className="rows">
        {players.map((player) => (
          <li key={player.id}>
            <button
              type="button"
              className="row player"
              data-dead={!player.alive || undefined}
              onClick={() => setChosenId(player.id)}
            >
              <CardIcon card={player.card} />
              <span className="caption">
                <span>
                  <strong>
                    <bdi>{player.name}</bdi>
                  </strong>{' '}
                  <small>{player.card ? label(player.card) : text.table.unknown}</small>
                </span>{' '}
                <span className="tags">
                  {factsAbout(player, game, words).map((fact, place) => (
                    <span key={place} className="tag">
                      {fact}{' '}
                    </span>
                  ))}
                </span>
              </span>
              <ChevronRight aria-hidden />
            </button>
          </li>
        ))}
      </ol>
      <Unplaced cards={unplacedCards} />
      {chosen && <PlayerPanel game={game} player={chosen} onClose={() => setChosenId(undefined)} />}
    </Sheet>
  );
}
