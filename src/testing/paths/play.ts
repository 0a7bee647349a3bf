import type { Game, GameOptions } from '../../game/game.js';
import { noDetails, noteCardQuestion, noteEnd, noteKnowledge, notePrompt, type Details } from '../details.js';
import { firstPlace, partAt, placeOf, questionKeys } from '../script-places.js';
import { cardSteppingForward, offeredBy, trueCards } from '../true-cards.js';
import { expectOk, mostPrompts, type DealtSetup, type PathEngine } from './dealt-setup.js';

export type Picks = readonly string[];

/** The key of a phase's answers under which stand those who leave in it. No question's key starts like this. */
export const LEAVING = '#leaving';

/** One night or one day, as it went. */
export interface PlayedPhase {
  readonly part: 'night' | 'day';
  readonly answers: Map<string, Picks>;
  readonly offered: Map<string, Picks>;
  readonly told: Map<string, string>;
  readonly deaths: Map<string, string>;
  readonly weights: Map<string, number>;
  readonly details: Details;
}

/** Why a phase couldn't be played to its end. */
export type Mishap =
  { readonly kind: 'throw'; readonly error: unknown } | { readonly kind: 'loop'; readonly prompt: string };

/** One game, as far as it went. */
export interface Played {
  readonly dealtSetup: DealtSetup;
  readonly phases: readonly PlayedPhase[];
  readonly winner: string | null;
  /** The phase after the last whole one, if something went wrong in it. */
  readonly broken?: { readonly phase: PlayedPhase; readonly mishap: Mishap };
}

/** Who makes the choices of a game. `index` counts its phases from 0. */
export interface Driver extends Pick<GameOptions, 'inspect'> {
  choose(game: Game, key: string, index: number): Picks;
  /** Returns who is marked as having to leave, as a phase begins. */
  leavers?(game: Game, index: number): Picks;
  /** True if what each player knows is noted too, which takes a second playing of the game. */
  readonly notesKnowledge?: boolean;
  /** Called after each phase. */
  isDone(game: Game, phase: PlayedPhase, index: number): boolean;
  /** Called before each answer. A prompt that leaves no choice has no picks. */
  onPrompt?(game: Game, picks: Picks | undefined): void;
}

const newPhase = (place: number): PlayedPhase => ({
  part: partAt(place),
  answers: new Map(),
  offered: new Map(),
  told: new Map(),
  deaths: new Map(),
  weights: new Map(),
  details: noDetails(),
});

function noteAsking(phase: PlayedPhase, game: Game, key: string): void {
  const { prompt } = game;
  notePrompt(phase.details, game, key);
  if (prompt.kind === 'confirm' && prompt.result !== undefined) phase.told.set(key, prompt.result);
  // Who may step forward depends on which cards are known.
  if (prompt.kind !== 'confirm' && !cardSteppingForward(game, prompt.id))
    phase.offered.set(key, offeredBy(prompt));
  for (const { name, alive, voteWeight } of key === 'vote' ? game.publicView().players : [])
    if (alive && voteWeight !== 1) phase.weights.set(name, voteWeight);
}

function playPhase(
  game: Game,
  dealtSetup: DealtSetup,
  driver: Driver,
  phase: PlayedPhase,
  index: number,
): Mishap | undefined {
  const first = firstPlace(game);
  const keyOf = questionKeys();
  const logFrom = game.log.length;
  const leavers = driver.leavers?.(game, index) ?? [];
  if (leavers.length > 0) phase.answers.set(LEAVING, leavers);
  for (const id of leavers) expectOk(game.remove(id));
  for (let count = 0; placeOf(game.prompt, first) === first + index; count += 1) {
    if (count > mostPrompts(dealtSetup)) return { kind: 'loop', prompt: game.prompt.id };
    const cards = trueCards(game.prompt, dealtSetup.dealt);
    let picks: Picks | undefined;
    if (cards) noteCardQuestion(phase.details, game.prompt);
    else {
      const key = keyOf(game.prompt);
      noteAsking(phase, game, key);
      if (game.prompt.kind !== 'confirm') phase.answers.set(key, (picks = driver.choose(game, key, index)));
    }
    driver.onPrompt?.(game, picks);
    expectOk(game.answer(cards ?? picks ?? true));
  }
  for (const entry of game.log)
    if (entry.type === 'death-explained' && placeOf(entry, first) === first + index)
      phase.deaths.set(entry.player, entry.cause);
  noteEnd(phase.details, game, logFrom);
  if (driver.notesKnowledge) noteKnowledge(phase.details, game, first + index);
  return undefined;
}

/** Plays a deal until the game is over, the driver is done or something goes wrong, and notes all that happens. */
export function play(engine: Pick<PathEngine, 'createGame'>, dealtSetup: DealtSetup, driver: Driver): Played {
  const game = engine.createGame(dealtSetup.setup, { inspect: driver.inspect });
  const phases: PlayedPhase[] = [];
  for (let index = 0; ; index += 1) {
    const phase = newPhase(firstPlace(game) + index);
    let mishap: Mishap | undefined;
    try {
      mishap = playPhase(game, dealtSetup, driver, phase, index);
    } catch (error) {
      mishap = { kind: 'throw', error };
    }
    if (mishap) return { dealtSetup, phases, winner: null, broken: { phase, mishap } };
    phases.push(phase);
    if (driver.isDone(game, phase, index) || game.prompt.phase === 'over')
      return { dealtSetup, phases, winner: game.publicView().winner?.side ?? null };
  }
}

/** Returns a driver that makes a game's choices again, and passes where it has none. */
export const again = ({ phases }: Played): Driver => ({
  choose: (_, key, index) => phases[index]?.answers.get(key) ?? [],
  leavers: (_, index) => phases[index]?.answers.get(LEAVING) ?? [],
  isDone: (_, __, index) => index >= phases.length - 1,
});
