import type { ListenerText } from '../types.js';

export const werewolves = {
  'simple-werewolf': {
    name: 'Simple Werewolf',
    aliases: ['Werewolf', 'Werewolves', 'Wolf'],
    description: 'Wakes with the pack each night to agree on a victim, and passes for a villager by day.',
    lines: {
      'simple-werewolf.wake': {
        say: 'Something stirs in the woods. Werewolves, open your eyes, find each other, and agree in silence on your prey.',
      },
      'werewolves.attack': {
        note: 'Whom does the pack point at? Pick nobody if they can’t agree.',
        story: ({ targets }) => `The pack goes for ${targets}.`,
        passed: () => 'The pack agrees on no victim.',
      },
      'simple-werewolf.sleep': { say: 'Werewolves, slink home and close your eyes.' },
      'win.werewolves': {
        say: ({ names }) => `A long howl rises over the rooftops. The werewolves have won: ${names}.`,
      },
    },
    labels: {
      'side.werewolves': 'the werewolves',
      'cause.werewolf-attack': 'a werewolf attack',
      'werewolvesWin.parity': 'When they match the villagers in number',
      'werewolvesWin.last-standing': 'When only they are left',
    },
    houseRules: {
      werewolvesWin: { name: 'The werewolves win', description: 'How far the werewolves must get to win.' },
    },
  },
  'big-bad-wolf': {
    name: 'Big Bad Wolf',
    description: 'A werewolf who takes a second victim each night, until a member of the pack has died.',
    lines: {
      'big-bad-wolf.introduction.wake': { say: 'Big Bad Wolf, open your eyes, so that I know you.' },
      'big-bad-wolf.introduction.sleep': { say: 'Big Bad Wolf, close your eyes.' },
      'big-bad-wolf.wake': {
        say: 'One hunger is never stilled. Big Bad Wolf, open your eyes, and point at a second prey if you can.',
      },
      'big-bad-wolf.attack': {
        note: ({ who }) => `Whom does ${who} point at?`,
        story: ({ who, targets }) => `${who}, the Big Bad Wolf, goes for ${targets}.`,
        passed: ({ who }) => `${who}, the Big Bad Wolf, takes no second victim.`,
      },
      'big-bad-wolf.sleep': { say: 'Big Bad Wolf, close your eyes.' },
    },
    houseRules: {
      bigBadWolfLosesPower: {
        name: 'The Big Bad Wolf loses his power',
        description: 'His second attack ends when a member of the pack dies.',
      },
    },
  },
  'accursed-wolf-father': {
    name: 'Accursed Wolf-Father',
    aliases: ['Wolf Father'],
    description:
      'A werewolf who, once a game, turns the pack’s victim into one of the pack instead of killing them.',
    lines: {
      'accursed-wolf-father.introduction.wake': {
        say: 'Accursed Wolf-Father, open your eyes, so that I know you.',
      },
      'accursed-wolf-father.introduction.sleep': { say: 'Wolf-Father, close your eyes.' },
      'accursed-wolf-father.wake': {
        say: 'Accursed Wolf-Father, open your eyes. Raise your hand if tonight’s bite is to pass on your curse.',
      },
      'accursed-wolf-father.infect': {
        note: ({ who, detail }) => `Pick ${detail} if ${who} raises a hand.`,
        story: ({ who, targets }) => `${who} tries to infect ${targets}.`,
        passed: ({ who }) => `${who} keeps the curse for another night.`,
      },
      'accursed-wolf-father.sleep': { say: 'Wolf-Father, close your eyes.' },
      'status.infected': { story: ({ who }) => `${who} is infected, and joins the pack.` },
    },
    labels: { 'status.infected': 'infected', 'power.accursed-wolf-father.infect': 'Infection' },
  },
} satisfies Record<string, ListenerText>;
