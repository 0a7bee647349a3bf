import { useActor } from '@xstate/react';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { deal, gameMachine, type Answer } from 'werewolves-engine';

const players = ['Ann', 'Bo', 'Cy', 'Di', 'Ed'];
const deck = ['simple-werewolf', 'seer', 'witch', 'hunter', 'simple-villager'];
// With the cards dealt here, this deck only ever asks for a confirmation or for one player.
const setup = { players, deck, ...deal(players, deck) };

function Moderator() {
  const [{ context }, send] = useActor(gameMachine, { input: setup });
  const { prompt, error } = context;
  if (!prompt) return <p>{error?.message}</p>;

  const button = (label: string, value: Answer) => (
    <button key={label} onClick={() => send({ type: 'ANSWER', value, seq: prompt.seq })}>
      {label}
    </button>
  );
  return (
    <main>
      <h1>{prompt.say}</h1>
      <p>{prompt.note}</p>
      {prompt.kind === 'confirm' && prompt.phase !== 'over' && button('Next', true)}
      {prompt.kind === 'players' && prompt.candidates.map((id) => button(id, [id]))}
      {prompt.kind === 'players' && prompt.min === 0 && button('Nobody', [])}
      <button onClick={() => send({ type: 'UNDO' })}>Undo</button>
      <p role="alert">{error?.message}</p>
    </main>
  );
}

createRoot(document.querySelector('#root') as Element).render(
  <StrictMode>
    <Moderator />
  </StrictMode>,
);
