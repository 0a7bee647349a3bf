import { Download, Pencil, RotateCcw } from 'lucide-react';
import { useState } from 'react';
import { describePlayer, type Game } from 'werewolves-engine';
import { exportGame } from '../device/download.js';
import { FillInPanel } from '../panels/fill-in-panel.js';
import { Story } from '../panels/story.js';
import { Unplaced } from '../parts/card-counts.js';
import { Button, IconButton } from '../parts/controls.js';
import { FinalCard, WinningSide } from '../parts/ending.js';
import { useWords } from '../text/words.js';
import { PromptWords } from './prompt-words.js';
import { useArrival } from './use-arrival.js';

export function EndScreen({ game, onRematch }: { game: Game; onRematch: () => void }) {
  const { text } = useWords();
  const arrival = useArrival();
  const [filled, setFilled] = useState<string>();
  const { winner, players, unplacedCards } = game.view();
  return (
    <main className="end" data-prompt={game.prompt.id}>
      <div className="column">
        <div className="victory" ref={arrival} tabIndex={-1}>
          <WinningSide winner={winner} />
          <PromptWords prompt={game.prompt} />
        </div>
        <section>
          <h3>{text.end.cards}</h3>
          <ul className="rows">
            {players.map((player) => (
              <FinalCard
                key={player.id}
                player={player}
                facts={player.alive ? [] : describePlayer(player, game)}
                winner={winner}
              >
                {!player.card && (
                  <IconButton
                    icon={Pencil}
                    label={text.end.fillIn(player.name)}
                    onClick={() => setFilled(player.id)}
                  />
                )}
              </FinalCard>
            ))}
          </ul>
          <Unplaced cards={unplacedCards} />
        </section>
        <section>
          <h3>{text.end.story}</h3>
          <Story game={game} />
        </section>
      </div>
      <div className="actions">
        <Button look="primary" icon={RotateCcw} onClick={onRematch}>
          {text.end.rematch}
        </Button>
        <IconButton icon={Download} label={text.games.export} onClick={() => exportGame(game)} />
      </div>
      {filled !== undefined && (
        <FillInPanel game={game} player={filled} onClose={() => setFilled(undefined)} />
      )}
    </main>
  );
}
