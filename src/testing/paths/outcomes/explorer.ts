import { createRandom } from '../../../core/base/random.js';
import { living, playerOf } from '../../../core/rules/players.js';
import type { Game } from '../../../game/game.js';
import { transitionName, transitionsTaken } from '../../chart-parts.js';
import { factsOf } from '../../true-cards.js';
import { isAllKnown, type Dealer, type DealtSetup } from '../dealt-setup.js';
import { LeakFinder, Transcript } from '../findings/leaks.js';
import { StalemateWatch } from '../findings/stalemate.js';
import { isShorter, leakIn, mishapIn, stalemateIn, type Trouble } from '../findings/troubles.js';
import { LEAVING, play, type Picks, type Played } from '../play.js';
import { Chooser, fits } from './chooser.js';
import { Observer, type Prospects } from './observer.js';
import { isBare, outcomeOf, type Key } from './outcome.js';
import type { Probe } from './probe.js';
import { shortenings, variation, type Plan } from './variations.js';

/** A game that the search has played, and the outcomes that it shows. */
export interface Trial {
  readonly played: Played;
  readonly keys: ReadonlySet<Key>;
}

const CHANCES_TO_PASS = [0.1, 0.25, 0.5];
const CHANCE_OF_NEW_GAME = 0.4;
const CHANCE_OF_KNOWN_CARDS = 0.2;
/** Players leave in one game of five, and then in one phase of three. */
const CHANCES_TO_LEAVE = [0, 0, 0, 0, 1 / 3];
const FIRST_NEW_GAMES = 20;
/** The search ends after a run of games that show no new outcome. The more outcomes there are, the longer it waits. */
const LEAST_PATIENCE = 40;
const PATIENCE_AN_OUTCOME = 0.3;
const MOST_SHORTENINGS = 60;
const PHASES_KEPT_OF_A_WAIT = 4;
/** A game that is stuck takes many answers to prove so. This many are proof enough. */
const MOST_STALEMATES = 8;

/** True of the outcomes that pair any card with any question or cause. The last of them are not worth waiting for. */
const isRoutine = (key: Key) => ['picks', 'dies'].includes(outcomeOf(key)[0]);

/** Plays whole games in search of new outcomes: some afresh, and some as variations on a game that showed a rare one. */
export class Explorer {
  readonly trials: Trial[] = [];
  /** For each outcome, the trials that show it. */
  readonly shownBy = new Map<Key, Trial[]>();
  readonly troubles = new Map<string, Trouble>();
  readonly prospects: Prospects = {
    outcomes: new Set(),
    causes: new Set(),
    night: new Set(),
    day: new Set(),
  };
  readonly #random = createRandom(0);
  readonly #chooser = new Chooser(this.#random);
  readonly #leaks = [new LeakFinder<Played>(), new LeakFinder<Played>()] as const;
  #answers = 0;
  #outcomes = 0;
  #lastNews = 0;
  #stalemates = 0;

  constructor(
    private readonly probe: Probe,
    private readonly deal: Dealer,
    private readonly isWanted: (key: Key) => boolean,
  ) {}

  /** Searches until nothing new comes, and says whether the limit cut it short. */
  search(limit: number, onProgress: (answers: number) => void): boolean {
    while (
      this.trials.length - this.#lastNews <
      Math.max(LEAST_PATIENCE, PATIENCE_AN_OUTCOME * this.#outcomes)
    ) {
      if (this.#answers >= limit) return true;
      this.try(this.#nextPlan());
      onProgress(Math.min(this.#answers, limit));
    }
    return false;
  }

  /** Looks for shorter games that show the same troubles. */
  shorten(): void {
    for (const id of Array.from(this.troubles.keys())) {
      let triesLeft = MOST_SHORTENINGS;
      for (let best: Trouble | undefined; best !== this.troubles.get(id);) {
        best = this.troubles.get(id) as Trouble;
        for (const plan of shortenings(best.played, best.length))
          if (best === this.troubles.get(id) && (triesLeft -= 1) >= 0)
            this.try(plan, best.kind === 'stalemate' ? best.length : 0);
      }
    }
  }

  #nextPlan(): Plan {
    const random = this.#random;
    if (
      this.trials.length < FIRST_NEW_GAMES ||
      this.shownBy.size === 0 ||
      random.float() < CHANCE_OF_NEW_GAME
    )
      return {
        dealtSetup: this.deal(this.trials.length + 1, random.float() < CHANCE_OF_KNOWN_CARDS),
        phases: [],
      };
    const lists = [...this.shownBy.values()];
    const [rarest = []] = Array.from({ length: 12 }, () => random.pick(lists)).toSorted(
      (a, b) => a.length - b.length,
    );
    return variation(random.pick(rarest).played, random, (isKnown) =>
      this.deal(random.int(1, 2 ** 30), isKnown),
    );
  }

  /** Plays a plan, and makes the choices that it lacks. A stalemate is followed up only if it begins before `stuckBefore`. */
  try({ dealtSetup, phases: planned, trail = [] }: Plan, stuckBefore = 0): void {
    const { dealt } = dealtSetup;
    const observer = new Observer(dealt, this.prospects);
    const transcript = new Transcript();
    const watch = new StalemateWatch(dealt.size);
    const chanceToPass = this.#random.pick(CHANCES_TO_PASS);
    // A trail has no place for those who leave.
    const chanceToLeave = trail.length > 0 ? 0 : this.#random.pick(CHANCES_TO_LEAVE);
    const ahead = [...trail];
    const soFar = new Map<string, Picks>();
    let phase = 0;
    let left: string[] = [];
    let keysBeforeWait = observer.keys;
    const isWorthProving = () =>
      this.#stalemates < MOST_STALEMATES ||
      watch.since + 2 <= Math.max(stuckBefore, (this.troubles.get('stalemate')?.length ?? 0) - 1);

    const choose = (game: Game, key: string, index: number) => {
      const wanted = ahead.shift() ?? planned[index]?.get(key);
      const isPlanned = wanted && fits(game, dealt, wanted);
      this.#answers += 1;
      const picks = isPlanned
        ? wanted
        : this.#chooser.choose(game, dealt, soFar, watch.isIdle ? 0 : chanceToPass);
      soFar.set(key, picks);
      return picks;
    };
    this.probe.onRuling = (ruling) => observer.onRuling(ruling);
    const played = play(this.probe, dealtSetup, {
      choose,
      leavers: (game, index) => {
        const wanted = planned[index]?.get(LEAVING) ?? [];
        if (planned[index]) return wanted.filter((id) => playerOf(factsOf(game), id).alive);
        // A player who leaves would end a stalemate.
        return this.#chooser.chooseLeavers(game, dealt, watch.isIdle ? 0 : chanceToLeave);
      },
      inspect(event) {
        for (const transition of transitionsTaken(event))
          observer.note(['transition', transitionName(transition)]);
      },
      onPrompt(game, picks) {
        observer.onPrompt(game, picks);
        transcript.onPrompt(game, phase);
      },
      isDone(game, ended) {
        phase += 1;
        soFar.clear();
        watch.onPhaseEnd(game);
        observer.onPhaseEnd(game, ended);
        // The rest of a long wait is not worth a script.
        if (phase - watch.since === PHASES_KEPT_OF_A_WAIT) keysBeforeWait = new Set(observer.keys);
        transcript.catchUp(game);
        left = living(factsOf(game)).map(({ name }) => name);
        return watch.isStuck || (watch.isSuspect && !isWorthProving());
      },
    });
    this.probe.onRuling = undefined;

    this.#stalemates += Number(watch.isStuck);
    const isUnfinished = played.winner === null && !played.broken;
    const kept = isUnfinished
      ? { ...played, phases: played.phases.slice(0, watch.since + PHASES_KEPT_OF_A_WAIT) }
      : played;
    this.#keep({
      played: kept,
      keys: new Set([...(isUnfinished ? keysBeforeWait : observer.keys)].filter(this.isWanted)),
    });
    this.#report([
      ...mishapIn(played),
      ...(watch.isStuck ? [stalemateIn(kept, watch.since, left)] : []),
      ...this.#leakFinder(dealtSetup).add(transcript, played).map(leakIn),
    ]);
  }

  #leakFinder(dealtSetup: DealtSetup) {
    return this.#leaks[isAllKnown(dealtSetup) ? 1 : 0];
  }

  #keep(trial: Trial): void {
    this.trials.push(trial);
    for (const key of trial.keys) {
      const others = this.shownBy.get(key);
      if (others) others.push(trial);
      else this.shownBy.set(key, [trial]);
      if (others || !isBare(key) || isRoutine(key)) continue;
      this.#outcomes += 1;
      this.#lastNews = this.trials.length;
    }
  }

  #report(troubles: readonly Trouble[]): void {
    for (const trouble of troubles) {
      const known = this.troubles.get(trouble.id);
      if (!known || isShorter(trouble, known)) this.troubles.set(trouble.id, trouble);
    }
  }
}
