import { expect, test } from 'vitest';
import { onDayTwo, sitDown, WOLF } from '../support/table.js';

test('A Wild Child who turns while he is away is told once he is back', () => {
  const table = sitDown({ Ann: WOLF, Bo: 'wild-child' }, { events: ['little-rascal'] });
  table.night({ 'wild-child.model': 'Cy' }).day().night();
  table
    .day({ 'event.draw': 'little-rascal', 'little-rascal.choose': 'Bo', vote: 'Cy' })
    .night()
    .day()
    .night();
  expect(table.asked('whispers.pause').map(({ turn, about }) => [turn, ...about])).toEqual([[3], [4, 'Bo']]);
});

test.each(['Cy', 'Di'])('The Executioner sees the Hunter’s card before the shot at %s', (target) => {
  const table = onDayTwo({ Ann: WOLF, Bo: 'hunter' }, { events: ['executioner'] });
  table.day({ 'event.draw': 'executioner', 'executioner.elect': 'Cy', vote: 'Bo', 'hunter.shoot': target });
  const ids = table.prompts
    .map(({ id }) => id)
    .filter((id) => ['executioner.look', 'hunter.shoot'].includes(id));
  expect(ids).toEqual(['executioner.look', 'hunter.shoot']);
});
