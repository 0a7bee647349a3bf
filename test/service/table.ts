import { deal } from 'werewolves-engine';

export const players = ['Ann', 'Bo', 'Cy', 'Di', 'Ed'];
export const deck = ['simple-werewolf', 'seer', 'witch', 'hunter', 'simple-villager'];
export const setup = { players, deck, ...deal(players, deck, 1) };

/** An answer that moves a game with known cards towards its end. */
export const firstChoice = (prompt) =>
  prompt.kind === 'confirm' ? true : prompt.id.startsWith('witch') ? [] : prompt.candidates.slice(0, 1);

export async function playUntil(service, id, isThere) {
  let prompt = await service.prompt(id);
  while (!isThere(prompt)) {
    const result = await service.answer(id, firstChoice(prompt));
    if (!result.ok) throw result.error;
    prompt = result.prompt;
  }
  return prompt;
}

export const isOver = ({ phase }) => phase === 'over';
export const codesOf = (results) => results.map((result) => result.error?.code ?? 'ok');
