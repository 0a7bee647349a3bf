import type { ListenerText } from '../types.js';

export const loners = {
  'white-werewolf': {
    name: 'White Werewolf',
    aliases: ['White Wolf'],
    description:
      'Hunts with the pack, may kill one of it every other night, and wins only as the last one alive.',
    lines: {
      'white-werewolf.introduction.wake': { say: 'White Werewolf, open your eyes, so that I know you.' },
      'white-werewolf.introduction.sleep': { say: 'White Werewolf, close your eyes.' },
      'white-werewolf.wake': {
        say: 'A pale shape doubles back. White Werewolf, open your eyes, and point at one of your own, if you wish.',
      },
      'white-werewolf.attack': {
        note: ({ who }) => `Which pack member does ${who} point at?`,
        story: ({ who, targets }) => `${who}, the White Werewolf, turns on ${targets}.`,
        passed: ({ who }) => `${who}, the White Werewolf, spares the pack.`,
      },
      'white-werewolf.sleep': { say: 'White Werewolf, close your eyes.' },
      'win.white-werewolf': {
        say: ({ names }) =>
          `One set of tracks leads out of the village. The White Werewolf has won: ${names}.`,
      },
    },
    labels: { 'side.white-werewolf': 'the White Werewolf' },
    houseRules: {
      whiteWerewolfEvery: {
        name: 'Nights between the White Werewolf’s attacks',
        description: 'He attacks on the nights whose number this divides.',
      },
    },
  },
  angel: {
    name: 'Angel',
    description: 'Wins alone by dying no later than the second dawn. After that, a plain villager.',
    lines: {
      'angel.warning': {
        say: 'Take care whom you kill first. An Angel may be among you, who wins by dying no later than the second dawn.',
      },
      'win.angel': {
        say: ({ names }) =>
          `A white feather drifts down over the square. The Angel has flown home, and has won: ${names}.`,
      },
    },
    labels: { 'side.angel': 'the Angel' },
  },
  piper: {
    name: 'Piper',
    aliases: ['Pied Piper'],
    description: 'Charms two players each night, and wins alone when all the others are charmed.',
    lines: {
      'piper.wake': {
        say: 'A thin tune winds through the lanes. Piper, open your eyes, and point at those whom you charm.',
      },
      'piper.charm': {
        note: ({ who, max }) => `Whom does ${who} charm? Pick ${max}.`,
        story: ({ who, targets }) => `${who} charms ${targets}.`,
      },
      'piper.sleep': { say: 'Piper, close your eyes.' },
      'piper.charmedWake': {
        say: 'If I touch you, you are charmed. All who are charmed, open your eyes and see each other.',
      },
      'piper.charmedSleep': { say: 'Charmed ones, close your eyes.' },
      'status.charmed': { story: ({ who }) => `${who} falls under the spell.` },
      'win.piper': {
        say: ({ names }) => `The whole village dances away behind the music. The Piper has won: ${names}.`,
      },
    },
    labels: { 'side.piper': 'the Piper', 'status.charmed': 'charmed' },
    houseRules: {
      piperCharms: { name: 'The Piper’s charms', description: 'How many players he charms each night.' },
    },
  },
  'prejudiced-manipulator': {
    name: 'Prejudiced Manipulator',
    aliases: ['Manipulator'],
    description: 'The table is split into two public groups. He wins alone when the other group is dead.',
    lines: {
      'prejudiced-manipulator.groups': {
        say: ({ names }) =>
          `An old grudge splits this village. On one side: ${names}. On the other: everyone else.`,
      },
      'prejudiced-manipulator.introduction.wake': {
        say: 'Prejudiced Manipulator, open your eyes, so that I know you.',
      },
      'prejudiced-manipulator.introduction.sleep': { say: 'Manipulator, close your eyes.' },
      'win.prejudiced-manipulator': {
        say: ({ names }) =>
          `Half the village is gone, just as someone wished. The Prejudiced Manipulator has won: ${names}.`,
      },
    },
    labels: { 'side.prejudiced-manipulator': 'the Prejudiced Manipulator' },
    problems: {
      groups: () =>
        'The Prejudiced Manipulator needs two groups, neither empty. Give the names in one of them, as "group".',
    },
  },
} satisfies Record<string, ListenerText>;
