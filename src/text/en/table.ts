import type { ListenerText } from '../types.js';

/** Titles, and the customs of the table. */
export const table = {
  sheriff: {
    name: 'Sheriff',
    description: 'Elected by the village. Votes double, names an heir on dying, and appoints the Town Crier.',
    lines: {
      'sheriff.elect': {
        say: 'The village needs a Sheriff, whose vote counts double. Who stands, and whom do you choose?',
        note: 'Enter who is elected, or nobody to leave it until tomorrow.',
        story: ({ targets }) => `The village elects ${targets}.`,
        passed: () => 'The village elects no Sheriff today.',
      },
      'sheriff.tiebreak': {
        say: ({ names }) => `The vote is tied. ${names}, as Sheriff, you decide who must go.`,
        note: 'Whom does the Sheriff pick?',
        story: ({ who, targets }) => `${who} breaks the tie against ${targets}.`,
      },
      'sheriff.successor': {
        say: ({ names }) => `${names}, the Sheriff’s badge slips from your hand. Who shall wear it now?`,
        note: 'Who is the heir?',
        story: ({ who, targets }) => `${who} leaves the badge to ${targets}.`,
      },
    },
    houseRules: {
      sheriff: { name: 'Play with a Sheriff', description: 'Without one there is no Town Crier either.' },
    },
  },
  'town-crier': {
    name: 'Town Crier',
    description: 'Appointed by the Sheriff. Holds a hand of event cards, and may play one each day.',
    lines: {
      'town-crier.appoint': {
        say: ({ names }) => `${names}, as Sheriff, you may name a Town Crier, or replace the one we have.`,
        note: 'Pick the new Town Crier and pass on the hand of cards, or pick nobody to leave things as they are.',
        story: ({ who, targets }) => `${who} appoints ${targets}.`,
        passed: ({ who }) => `${who} appoints nobody.`,
      },
      'town-crier.play': {
        say: ({ names }) => `${names}, Town Crier, have you any news for us today?`,
        note: 'Which card is played, if any?',
        story: ({ who, choice }) => `${who} cries the news: ${choice}.`,
        passed: ({ who }) => `${who} has no news.`,
      },
    },
  },
  whispers: {
    name: 'Whispers',
    description: 'The moderator walks round the sleeping village whenever someone may have joined the pack.',
    lines: {
      'whispers.pause': {
        say: 'Keep your eyes closed while I walk among you. If I touch you, you run with the werewolves from now on.',
        note: ({ about }) => `Walk round the whole circle, and touch ${about}.`,
      },
      'whispers.swap': {
        note: ({ about }) =>
          `Walk round the whole circle. Touch ${about}, and quietly swap their card for a Simple Werewolf.`,
      },
      'whispers.nobody': { note: 'Nobody will answer: walk round the whole circle, and touch nobody.' },
      'status.untold': {
        story: ({ who }) => `${who} has yet to be told, in secret.`,
        ended: ({ who }) => `Nothing is left to tell ${who}.`,
      },
    },
    labels: { 'status.untold': 'to be told in secret' },
  },
  'event-pile': {
    name: 'Event pile',
    description: 'From the second day on, one event card is drawn each morning.',
    lines: {
      'event.draw': {
        say: 'What does the new day bring? Let us draw an event card.',
        note: 'Have the top card of the pile drawn, and enter it. Pick none to skip today’s draw.',
        story: ({ choice }) => `The card drawn is ${choice}.`,
        passed: () => 'No event card is drawn.',
      },
    },
  },
} satisfies Record<string, ListenerText>;
