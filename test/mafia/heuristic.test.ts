import { expect, test } from 'vitest';
import { heuristicAgent } from 'werewolves-engine/mafia';
import { table } from './support.js';

/** The first day of a game whose sheriff finds the mafia at once, and whose mafia kill a villager. */
async function dayOfAFinding({ locale = 'en', mafia = {} } = {}) {
  const play = ({ role }) => ({
    ...heuristicAgent({ locale: role === 'sheriff' ? locale : 'en' }),
    act: ({ me }) => ({ sheriff: t.ids('mafia')[0], doctor: me.id, mafia: t.ids('villager')[0] })[role],
    ...(role === 'mafia' && mafia),
  });
  const t = table({ speed: 'step', roles: { mafia: 1, doctor: 1, sheriff: 1, villager: 5 }, play });
  await t.stepUntil('RESOLUTION');
  return t;
}

test.each(['en', 'fr'])(
  'a sheriff who has found the mafia says so in %s, and the town follows',
  async (locale) => {
    const t = await dayOfAFinding({ locale, mafia: { say: () => '' } });
    expect(t.all('ROLE_CLAIMED')).toMatchObject([{ playerId: t.ids('sheriff')[0], claimedRole: 'sheriff' }]);
    expect(t.all('VOTE_RESULT')).toMatchObject([{ eliminated: t.ids('mafia')[0], votes: 6 }]);
  },
);

test('the doctor votes against a player who claims his role', async () => {
  async function* say() {
    yield { claim: 'doctor' };
  }
  const play = ({ role }) =>
    role === 'doctor'
      ? heuristicAgent()
      : { act: () => t.ids('villager')[0], ...(role === 'mafia' && { say }) };
  const t = table({ speed: 'step', roles: { mafia: 1, doctor: 1, villager: 8 }, play });
  await t.stepUntil('RESOLUTION');
  expect(t.all('VOTE_CAST').find(({ voterId }) => voterId === t.ids('doctor')[0]).targetId).toBe(
    t.ids('mafia')[0],
  );
});

test('in whole games the bots never fail, speak briefly, agree on a victim, and sometimes lie', async () => {
  const lies = [];
  for (let seed = 0; seed < 20; seed += 1) {
    const t = table({ seed, play: () => heuristicAgent() });
    await t.game.run();
    expect(t.all('AGENT_FAILED')).toEqual([]);
    expect(t.all('STATEMENT').filter(({ text }) => text.length === 0 || text.length > 200)).toEqual([]);
    const kills = t.all('NIGHT_ACTION_SUBMITTED').filter(({ actionType }) => actionType === 'KILL');
    expect(new Set(kills.map((kill) => `${kill.dayNumber} ${kill.targetId}`)).size).toBe(
      t.all('NIGHT_RESOLVED').length,
    );
    lies.push(...t.all('ROLE_CLAIMED').filter(({ claimedRole, actualRole }) => claimedRole !== actualRole));
  }
  expect(new Set(lies.map(({ actualRole }) => actualRole))).toEqual(new Set(['mafia']));
});

test('the largest table plays to its end', async () => {
  const t = table({
    roles: { mafia: 10, doctor: 1, sheriff: 1, villager: 38 },
    play: () => heuristicAgent(),
  });
  expect((await t.game.run()).winner).not.toBeNull();
  expect(t.all('AGENT_FAILED')).toEqual([]);
});
