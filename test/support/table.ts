import { createGame } from 'werewolves-engine';
import { trueCards } from '../../src/testing/true-cards.js';

export const WOLF = 'simple-werewolf';
export const VILLAGER = 'simple-villager';
export const ATTACK = 'werewolves.attack';

const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'];

/** Nobody where that is allowed, `no` to a yes-or-no question, and otherwise the last seats or the first option. */
function idleAnswer(prompt) {
  if (prompt.kind === 'confirm') return true;
  if (prompt.kind === 'players') return prompt.candidates.slice(prompt.candidates.length - prompt.min);
  const options = prompt.options.map(({ id }) => id);
  return options.includes('no') ? ['no'] : options.slice(0, prompt.min);
}

/**
 * A short game. Answers map question ids to picks, with `vote#2` for the second time that one comes.
 * An answer that is refused or never asked for fails the test.
 */
class Table {
  /** Every prompt so far, and what the table could see at each. */
  prompts = [];
  publicViews = [];

  constructor(game, dealt) {
    this.game = game;
    this.dealt = dealt;
    this.#look();
  }

  /** Plays to the end of the night and its dawn. */
  night = (answers = {}) => this.#play(({ phase }) => phase === 'day' || phase === 'over', answers);

  /** Plays to the end of the day. */
  day = (answers = {}) => this.#play(({ phase }) => phase === 'night' || phase === 'over', answers);

  /** Plays up to a prompt with this id (and `card`), and gives it unanswered. */
  until(id, answers = {}, card?) {
    this.#play((prompt) => prompt.id === id && (!card || prompt.card === card), answers);
    return this.game.prompt;
  }

  answer(value) {
    const result = this.game.answer(value);
    if (!result.ok) throw result.error;
    this.#look();
    return this;
  }

  /** The error code that an answer gives. */
  refusal = (value) => this.game.answer(value).error?.code;

  asked = (id, turn?) =>
    this.prompts.filter((prompt) => prompt.id === id && (turn === undefined || prompt.turn === turn));

  said = () => this.prompts.flatMap(({ say }) => say ?? []);

  player = (name) => this.game.view().players.find(({ id }) => id === name);

  /** From each dead player to the cause. */
  deaths = () =>
    Object.fromEntries(this.game.view().players.flatMap(({ id, cause }) => (cause ? [[id, cause]] : [])));

  #look() {
    this.prompts.push(this.game.prompt);
    this.publicViews.push(this.game.publicView());
  }

  #play(isThere, answers) {
    const left = new Map(Object.entries(answers));
    const times = new Map();
    while (!isThere(this.game.prompt)) {
      const { prompt } = this.game;
      if (prompt.turn > 9) throw new Error('The prompt never came.');
      times.set(prompt.id, (times.get(prompt.id) ?? 0) + 1);
      const key = times.get(prompt.id) > 1 ? `${prompt.id}#${times.get(prompt.id)}` : prompt.id;
      this.answer(
        left.has(key) ? [left.get(key)].flat() : (trueCards(prompt, this.dealt) ?? idleAnswer(prompt)),
      );
      left.delete(key);
    }
    if (left.size > 0) throw new Error(`Never asked: ${[...left.keys()].join(', ')}`);
    return this;
  }
}

/**
 * Seats Ann, Bo, Cy, Di, Ed, Flo, Gus and Hal, or the first `size` of them. Those given no card are Simple Villagers.
 * The engine gets only the deck, unless `known` is true.
 */
export function sitDown(
  cards,
  { size = NAMES.length, known = false, engine = { createGame }, ...setup } = {},
) {
  const players = NAMES.slice(0, size);
  const seats = players.map((name) => [name, cards[name] ?? VILLAGER]);
  const deck = [...seats.map(([, card]) => card), ...(setup.spareCards ?? [])];
  return new Table(engine.createGame({ players, deck, known: known ? seats : [], ...setup }), new Map(seats));
}

/** A table at the start of Day 2, when the first event can be drawn. The pack has eaten Hal. */
export const onDayTwo = (cards, setup) =>
  sitDown(cards, setup)
    .night({ [ATTACK]: 'Hal' })
    .day()
    .night();
