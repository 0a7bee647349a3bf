import { expect, test } from 'vitest';
import { describePostMortem, postMortem } from 'werewolves-engine/mafia';
import { boom, table } from './support.js';

/** The doctor saves a villager, two players claim to be the sheriff, and the false one is voted out. */
async function shortGame() {
  async function* say() {
    yield { claim: 'sheriff' };
    yield { claim: 'sheriff' };
  }
  const play = ({ role }) => ({
    act: () => t.ids(role === 'sheriff' ? 'mafia' : 'villager')[0],
    vote: role === 'mafia' ? boom : () => t.ids('mafia')[0],
    ...(['mafia', 'sheriff'].includes(role) && { say }),
  });
  const t = table({ roles: { mafia: 1, doctor: 1, sheriff: 1, villager: 1 }, play });
  await t.game.run();
  return t;
}

test('it tells the roles, nights, votes, true and false claims, and failures', async () => {
  const t = await shortGame();
  const [mafia, doctor, sheriff, villager] = ['mafia', 'doctor', 'sheriff', 'villager'].map(
    (role) => t.players.find((player) => player.role === role).name,
  );
  const sections = describePostMortem(postMortem(t.game.events('observer')));
  expect(Object.fromEntries(sections.map(({ title, lines }) => [title, new Set(lines)]))).toEqual({
    Result: new Set(['The town won.']),
    Roles: new Set([
      `${mafia}: Mafia, voted out on day 1.`,
      `${doctor}: Doctor, alive.`,
      `${sheriff}: Sheriff, alive.`,
      `${villager}: Villager, alive.`,
    ]),
    Nights: new Set([
      `Night 1: The mafia attacked ${villager}, whom the doctor saved. The sheriff found that ${mafia} is mafia.`,
    ]),
    Votes: new Set([`Day 1: ${mafia} was out.`, expect.stringContaining(`3 for ${mafia}: `)]),
    Claims: new Set([
      `Day 1: ${mafia} claimed to be the sheriff: false.`,
      `Day 1: ${sheriff} claimed to be the sheriff: true.`,
    ]),
    Failures: new Set([`${mafia}: 1 error.`]),
  });
});

test('from the public’s events of an unfinished game, it knows no more than they do', async () => {
  const events = (await shortGame()).game.events('public');
  const review = postMortem(
    events.slice(
      0,
      events.findIndex(({ to }) => to === 'DAY_VOTING'),
    ),
  );
  expect(review).toMatchObject({
    complete: false,
    winner: null,
    nights: [{ target: null, protected: null, investigation: null }],
    claims: [{ isTrue: null }, { isTrue: null }],
  });
  expect(review.players.map(({ role }) => role)).toEqual([null, null, null, null]);
});
