import { CANCEL_SYMBOL } from '@clack/prompts';
import { expect, test, vi } from 'vitest';
import { personAgent } from '../../src/cli/mafia/person.js';
import { table } from '../mafia/support.js';

const keyboard = vi.hoisted(() => ({ answer: (_question) => {} }));
vi.mock('@clack/prompts', async (original) => {
  const ask = async (question) => keyboard.answer(question);
  return { ...(await original()), select: ask, text: ask };
});

/** One day with a person as the only mafia. */
function seated(answer) {
  keyboard.answer = answer;
  const person = personAgent('en', () => t.game.stop());
  const t = table({
    roles: { mafia: 1, villager: 4 },
    maxDays: 1,
    play: ({ role }) => (role === 'mafia' ? person : {}),
  });
  return t;
}

test('a person picks among the candidates by name, claims a role that was dealt, and speaks', async () => {
  const offered = [];
  const t = seated(({ options }) => (options ? (offered.push(options), options.at(-1).value) : ' Not me. '));
  await t.game.run();
  const town = t.players.filter(({ role }) => role !== 'mafia');
  expect(offered[0]).toEqual(town.map(({ id, name }) => ({ value: id, label: name })));
  expect(offered[1].map(({ label }) => label)).toEqual(['No', 'Mafia', 'Villager']);
  expect(t.all('ROLE_CLAIMED')).toMatchObject([{ claimedRole: 'villager' }]);
  expect(t.all('AGENT_SAY_CHUNK')).toMatchObject([{ chunk: 'Not me.' }]);
  expect(t.all('AGENT_FAILED')).toEqual([]);
});

test('cancelling a question ends the game, while running out of time only costs the turn', async () => {
  const quitter = seated(() => CANCEL_SYMBOL);
  await quitter.game.run();
  expect(quitter.all('PHASE_CHANGED').map(({ to }) => to)).toEqual(['NIGHT_ACTIONS', 'END']);

  const away = seated(
    ({ signal }) => new Promise((resolve) => signal.addEventListener('abort', () => resolve(CANCEL_SYMBOL))),
  );
  const print = vi.spyOn(console, 'log').mockImplementation(() => {});
  await away.runUntil('END');
  expect(print).toHaveBeenCalledWith('  Your time is up.');
  print.mockRestore();
  expect(away.all('AGENT_FAILED').map(({ reason }) => reason)).toEqual(['timeout', 'timeout', 'timeout']);
});
