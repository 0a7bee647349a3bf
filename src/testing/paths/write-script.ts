import { DETAILS, type DetailKind, type Details } from '../details.js';
import type { Script, ScriptPhase } from '../script.js';
import { factsOf } from '../true-cards.js';
import { isAllKnown, withCardsKnown, type DealtSetup, type PathEngine } from './dealt-setup.js';
import { again, LEAVING, play, type Picks, type Played, type PlayedPhase } from './play.js';

/** The questions that some night, and some day, has asked. */
export type Askable = Readonly<Record<PlayedPhase['part'], ReadonlySet<string>>>;

const MOST_ANSWERS_SHOWN = 40;

const unlessEmpty = <Value>(field: string, entries: Iterable<readonly [string, Value]>) => {
  const all = [...entries];
  return all.length > 0 && { [field]: Object.fromEntries(all) };
};

const isSame = (one: Picks | undefined, other: Picks | undefined) =>
  one?.toSorted().join('\n') === other?.toSorted().join('\n');

/** Returns the seats, and the set-up's fields that are not empty, as a person would write them. */
function tableOf(engine: PathEngine, { setup, dealt }: DealtSetup) {
  const { players, deck: _, rules, locale, ...lists } = setup;
  const { houseRules } = factsOf(engine.createGame(setup)).rulebook;
  const changed = Object.entries(rules).filter(([id, value]) => houseRules.get(id)?.default !== value);
  return {
    seats: players.map((name) => [name, dealt.get(name) ?? '']),
    ...Object.fromEntries(Object.entries(lists).filter(([, list]) => list.length > 0)),
    ...unlessEmpty('rules', changed),
    // A script in a pack's language would run only where that pack is loaded.
    ...(locale === 'fr' && { locale }),
  };
}

/** Leaves out what a reader would take for granted, so that a phase shows what is new in it. */
function isWorthPinning(
  kind: DetailKind,
  key: string,
  list: Picks,
  earlier: readonly Details[],
  isLast: boolean,
) {
  const latest = earlier.findLast((details) => details[kind].has(key))?.[kind].get(key);
  if (kind === 'spoken' || kind === 'noted') return !isSame(list, latest);
  const isNew = !isSame(list, earlier.at(-1)?.[kind].get(key) ?? []);
  if (kind === 'marks' || kind === 'holds') return isNew || isLast;
  if (kind === 'knows') return isNew || isLast || list.length > 1;
  if (kind === 'table')
    return isNew || list.length > 0 || ['public', 'logged', 'mayLeadToSecret'].includes(key);
  // That a prompt such as the debate has nobody awake is said once.
  if (kind === 'actors') return list.length > 0 || key.endsWith('.wake') || !latest;
  return list.length > 0 || kind === 'ballots';
}

/** Returns a phase's details, apart by whether the game's twin, with every card known, has them too. */
function detailsOf({ phases }: Played, twin: Played, index: number) {
  const { details } = phases[index] as PlayedPhase;
  const isLast = index === phases.length - 1;
  const earlier = phases.slice(0, index).map((phase) => phase.details);
  const inTwin = twin.phases[index]?.details ?? details;
  const pinned = (isShared: boolean) =>
    DETAILS.flatMap((kind) => {
      const lists = [...details[kind]].filter(
        ([key, list]) =>
          isWorthPinning(kind, key, list, earlier, isLast) &&
          isSame(list, inTwin[kind].get(key)) === isShared,
      );
      return lists.length > 0 ? [[kind, Object.fromEntries(lists)] as const] : [];
    });
  return { details: Object.fromEntries(pinned(true)), ...unlessEmpty('detailsIfUnknown', pinned(false)) };
}

/** Returns a phase's choices as a script has them. */
function choicesOf(part: PlayedPhase['part'], answers: readonly (readonly [string, Picks])[]) {
  const [, leaving] = answers.find(([key]) => key === LEAVING) ?? [];
  return {
    ...(leaving && { leaving }),
    [part]: Object.fromEntries(answers.filter(([key]) => key !== LEAVING)),
  };
}

/** Writes a game down with all that happened as its expectations, so that it passes with the cards unknown or known. */
export function writeScript(engine: PathEngine, found: Played, askable: Askable): Script {
  const { dealtSetup } = found;
  const driver = { ...again(found), notesKnowledge: true };
  const played = play(engine, dealtSetup, driver);
  const twin = isAllKnown(dealtSetup) ? played : play(engine, withCardsKnown(dealtSetup), driver);
  const phases = played.phases.map(
    ({ part, answers, deaths, told, offered, weights }, index): ScriptPhase => {
      const isAsked = (key: string) => answers.has(key) || twin.phases[index]?.answers.has(key);
      const unasked = [...askable[part]]
        .filter((key) => !isAsked(key))
        .map((key) => [key, [] as Picks] as const);
      return {
        // While cards are unknown, a question may be put to those who turn out not to hold its card.
        ...choicesOf(
          part,
          [...answers].filter(
            ([key, picks]) => picks.length > 0 || (twin.phases[index]?.answers ?? answers).has(key),
          ),
        ),
        deaths: Object.fromEntries(deaths),
        ...unlessEmpty('told', told),
        ...unlessEmpty('offered', [...offered, ...unasked]),
        ...unlessEmpty('weights', weights),
        ...detailsOf(played, twin, index),
      };
    },
  );
  return { ...tableOf(engine, dealtSetup), phases, winner: played.winner };
}

/** Writes down only the choices of a game's first phases, the one that went wrong included. */
export function writeChoices(
  engine: PathEngine,
  { dealtSetup, phases, broken }: Played,
  count: number,
): Script {
  return {
    ...tableOf(engine, dealtSetup),
    phases: [...phases, ...(broken ? [broken.phase] : [])]
      .slice(0, count)
      // A phase that never ends asks the same questions hundreds of times.
      .map((phase) => ({
        ...choicesOf(
          phase.part,
          [...phase.answers].slice(0, phase === broken?.phase ? MOST_ANSWERS_SHOWN : undefined),
        ),
        // Even with none listed, details are read, which may be what throws.
        ...(phase === broken?.phase && broken.mishap.kind === 'throw' && { details: {} }),
      })),
  };
}
