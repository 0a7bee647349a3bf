import { expect, test } from 'vitest';
import { ATTACK, onDayTwo, sitDown, WOLF } from '../support/table.js';

/** The first vote of Day 2, after this night and under this event. */
function voteUnder(event, night, cards = {}, dayOne = {}) {
  const table = sitDown({ Ann: WOLF, Bo: 'witch', ...cards }, { events: [event] })
    .night()
    .day(dayOne);
  return table.night(night).until('vote', { 'event.draw': event });
}

test.each([
  ['the latest to die', { [ATTACK]: 'Cy' }, {}, 'Di'],
  ['the last seat, round the circle', { [ATTACK]: 'Hal' }, {}, 'Ann'],
  ['the last in seat order of those who died together', { [ATTACK]: 'Flo', 'witch.poison': 'Cy' }, {}, 'Gus'],
  ['the latest to die, past the dead', { [ATTACK]: 'Cy' }, { vote: 'Di' }, 'Ed'],
  ['yesterday’s condemned, after a quiet night', {}, { vote: 'Ed' }, 'Flo'],
])('Nightmare starts to the left of %s', (_, night, dayOne, first) => {
  expect(voteUnder('nightmare', night, {}, dayOne).say).toContain(`${first} begins.`);
});

test('Nightmare starts to the left of the Hunter’s target, who died after him', () => {
  const vote = voteUnder('nightmare', { [ATTACK]: 'Gus', 'hunter.shoot': 'Cy' }, { Gus: 'hunter' });
  expect(vote.say).toContain('Di begins.');
});

test('Nightmare passes over a player who has no vote', () => {
  const vote = voteUnder('nightmare', { [ATTACK]: 'Cy' }, { Di: 'village-idiot' }, { vote: 'Di' });
  expect(vote.say).toContain('Ed begins.');
});

test('Influences has the latest to die pick who starts', () => {
  const vote = voteUnder('influences', { [ATTACK]: 'Flo', 'witch.poison': 'Cy' });
  expect(vote.say).toContain('Flo, from beyond the grave, choose who begins.');
});

test('While nobody has died, the moderator picks who starts', () => {
  expect(voteUnder('nightmare', {}).say).toContain('I will point at who begins.');
  expect(voteUnder('influences', {}).say).toContain('I will choose who begins.');
});

test('Nightmare leaves no debate, and so no offenders', () => {
  const table = onDayTwo({ Ann: WOLF }, { events: ['eclipse'], townCrierCards: ['nightmare'] });
  table.day({
    'sheriff.elect': 'Bo',
    'event.draw': 'eclipse',
    'town-crier.appoint': 'Cy',
    'town-crier.play': 'nightmare',
  });
  expect([...table.asked('day.debate', 2), ...table.asked('eclipse.offenders')]).toEqual([]);
});

test.each(['nightmare', 'influences'])('After %s, a further vote is an ordinary one', (event) => {
  const further = (draw) =>
    onDayTwo({ Ann: WOLF, Bo: 'stuttering-judge' }, { events: [event] })
      .day({ 'event.draw': draw, 'stuttering-judge.signal': 'yes' })
      .asked('vote', 2)
      .map(({ say }) => say);
  expect(further(event)[0]).not.toBe(further([])[0]);
  expect(further(event).slice(1)).toEqual([further([])[1]]);
});

test('The vote reminds the moderator who has no vote, and whose weighs more', () => {
  const table = onDayTwo({ Ann: WOLF }, { events: ['little-rascal', 'eclipse'] });
  table.day({ 'event.draw': 'little-rascal', 'little-rascal.choose': 'Bo' }).night();
  const vote = table.until('vote', {
    'sheriff.elect': 'Bo',
    'event.draw': 'eclipse',
    'eclipse.offenders': ['Cy', 'Di'],
  });
  expect(vote.note).toContain('No vote for Cy and Di. Bo’s vote counts 6 times.');
  expect(vote.actors).toEqual(['Ann', 'Bo', 'Ed', 'Flo', 'Gus']);
});

test('A day on which nobody may vote is no tie for the Sheriff to break', () => {
  const table = onDayTwo({ Ann: WOLF }, { events: ['eclipse'], rules: { tie: 'sheriff' } });
  const everyone = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus'];
  table.day({ 'sheriff.elect': 'Cy', 'event.draw': 'eclipse', 'eclipse.offenders': everyone });
  expect(table.asked('vote.none')).toHaveLength(1);
  expect([...table.asked('vote', 2), ...table.asked('sheriff.tiebreak')]).toEqual([]);
});

test('A tie is repeated once, after the Judge’s question, which is not repeated', () => {
  const table = sitDown({ Ann: WOLF, Bo: 'stuttering-judge' }, { rules: { tie: 'revote', judgeSignals: 2 } });
  const ids = table
    .night()
    .day()
    .prompts.flatMap(({ id, phase }) => (phase === 'day' ? id : []));
  expect(ids.slice(ids.indexOf('vote'))).toEqual(['vote', 'stuttering-judge.signal', 'vote', 'vote.spared']);
});
