import { describe, expect, test } from 'vitest';
import { ATTACK, onDayTwo, sitDown, WOLF } from '../support/table.js';

const LAST_STANDING = { werewolvesWin: 'last-standing' };
const sendOut = (name) => ({ 'event.draw': 'little-rascal', 'little-rascal.choose': name });

/** A table at the start of Night 3, which this player spends outside. */
const without = (name, cards, rules, answers) =>
  onDayTwo(cards, { events: ['little-rascal'], rules, known: true }).day({ ...sendOut(name), ...answers });

describe('A werewolf who is out of the room', () => {
  test('is no prey for the White Werewolf, whose call is then fake', () => {
    const table = without('Ann', { Ann: WOLF, Bo: 'white-werewolf' }, { whiteWerewolfEvery: 1 });
    expect(table.until('white-werewolf.wake').actors).toEqual([]);
  });

  test('takes no part in the Cub’s revenge', () => {
    const table = without('Ann', { Ann: WOLF, Bo: WOLF, Cy: 'wolf-cub' }, {}, { vote: 'Cy' });
    expect(table.until('wolf-cub.revenge').actors).toEqual(['Bo']);
  });

  test('doesn’t catch the Little Girl', () => {
    const table = without('Ann', { Ann: WOLF, Bo: WOLF, Cy: 'little-girl' }, { littleGirlCanBeCaught: true });
    table.night({ 'little-girl.caught': 'yes' });
    expect(table.game.log.findLast(({ action }) => action === ATTACK)).toMatchObject({
      by: ['Bo'],
      targets: ['Cy'],
    });
  });
});

describe('Under the Full Moon', () => {
  const lookersAt = (table, outside) => {
    table.day({ 'sheriff.elect': 'Ann', 'town-crier.appoint': 'Bo' }).night({ [ATTACK]: 'Di' });
    table.day({ ...sendOut(outside), 'town-crier.play': 'full-moon-rising' }).night();
    return table.asked('full-moon-rising.look').flatMap(({ actors }) => actors);
  };
  const setup = { events: ['little-rascal'], townCrierCards: ['full-moon-rising'], rules: LAST_STANDING };

  test('a werewolf who is out of the room doesn’t look', () => {
    expect(lookersAt(sitDown({ Ann: WOLF, Cy: WOLF }, setup).night(), 'Cy')).toEqual(['Ann']);
  });

  test('a werewolf who is alone in the room doesn’t look', () => {
    const table = sitDown({ Bo: WOLF }, { ...setup, size: 4 }).night({ [ATTACK]: 'Cy' });
    expect(lookersAt(table, 'Ann')).toEqual([]);
  });
});

test('The Wild Child’s whisper waits for a Rascal only if he missed the night after a death', () => {
  const pausesAt = (answers) => {
    const table = onDayTwo({ Ann: WOLF, Bo: 'wild-child' }, { events: ['little-rascal'] });
    return table.day(answers).night().day().night().asked('whispers.pause', 4).length;
  };
  expect([{ ...sendOut('Cy'), vote: 'Di' }, sendOut('Cy'), { vote: 'Di' }].map(pausesAt)).toEqual([1, 0, 0]);
});
