import type { ListenerText } from '../types.js';

const siblingsWakeEvery = {
  name: 'Nights between the siblings’ meetings',
  description:
    'The Sisters and the Brothers wake on Night 1, and again after this many nights. With 0, on Night 1 only.',
};

export const villagers = {
  'simple-villager': {
    name: 'Simple Villager',
    aliases: ['Villager', 'Villagers'],
    description: 'Has no power but a voice and a vote.',
    lines: {
      'win.villagers': {
        say: ({ names }) =>
          `The last howl has died away, and the doors stand open. The village has won: ${names}.`,
      },
    },
    labels: { 'side.villagers': 'the village' },
  },
  'villager-villager': {
    name: 'Villager-Villager',
    description: 'A villager whose card the whole table knows from the start.',
    lines: {
      'villager-villager.call': {
        say: 'One card has a villager on both faces. If you hold it, show it to everyone.',
      },
      'villager-villager.shown': {
        say: ({ names }) =>
          names ? `${names} has nothing to hide.` : 'Nobody holds it: that card was not dealt.',
      },
    },
  },
  seer: {
    name: 'Seer',
    aliases: ['Fortune Teller'],
    description: 'Looks at one player’s card each night.',
    lines: {
      'seer.wake': {
        say: 'A crystal glows behind a shutter. Seer, open your eyes, and point at the one whose secret you would learn.',
      },
      'seer.look': {
        note: ({ who }) => `Whom does ${who} point at?`,
        story: ({ who, targets }) => `${who} looks at ${targets}.`,
      },
      'seer.answer': {
        note: ({ who, about, result }) => `Show ${who}, in silence, the answer for ${about}: ${result}.`,
        story: ({ who, choice }) => `${who} sees: ${choice}.`,
      },
      'seer.sleep': { say: 'The crystal clouds over. Seer, close your eyes.' },
    },
    labels: { 'seerSees.card': 'The card', 'seerSees.side': 'Only whether it is a werewolf' },
    houseRules: { seerSees: { name: 'The Seer sees', description: 'What the Seer learns about a player.' } },
  },
  witch: {
    name: 'Witch',
    description: 'Has two potions for the whole game: one saves a victim of the night, and one kills.',
    lines: {
      'witch.wake': {
        say: 'A cauldron bubbles. Witch, open your eyes. If I point at a victim, raise your thumb to heal them. To use your poison, point at someone.',
      },
      'witch.heal': {
        note: ({ who, detail }) => `Point at ${detail}. Whom does ${who} heal?`,
        story: ({ who, targets }) => `${who} gives ${targets} the healing potion.`,
        passed: ({ who }) => `${who} keeps the healing potion.`,
      },
      'witch.poison': {
        note: ({ who }) => `Whom does ${who} poison?`,
        story: ({ who, targets }) => `${who} poisons ${targets}.`,
        passed: ({ who }) => `${who} keeps the poison.`,
      },
      'witch.sleep': { say: 'The fire burns low. Witch, close your eyes.' },
    },
    labels: {
      'cause.poison': 'poison',
      'power.witch.heal': 'Healing potion',
      'power.witch.poison': 'Poison',
    },
    houseRules: {
      witchHealsSelf: {
        name: 'The Witch may heal herself',
        description: 'She can drink her own potion when she is attacked.',
      },
      witchUsesBothPotions: {
        name: 'Both potions in one night',
        description: 'The Witch may poison on a night when she heals.',
      },
    },
  },
  hunter: {
    name: 'Hunter',
    description: 'On dying, shoots one player.',
    lines: {
      'hunter.aim': { story: ({ targets }) => `${targets} has one last shot.` },
      'hunter.shoot': {
        say: ({ names }) => `With a last breath, ${names} reaches for a gun. Whom do you take with you?`,
        note: ({ who }) => `Whom does ${who} shoot?`,
        story: ({ who, targets }) => `${who} shoots ${targets}.`,
      },
      'death.hunter-shot': { say: ({ names }) => `A shot rings across the square, and ${names} falls.` },
    },
    labels: { 'cause.hunter-shot': 'a gunshot' },
  },
  cupid: {
    name: 'Cupid',
    description: 'On the first night, makes two players Lovers. When one dies, so does the other.',
    lines: {
      'cupid.wake': { say: 'Cupid, open your eyes, draw your bow, and point at two hearts.' },
      'cupid.link': {
        note: ({ who }) => `Which two does ${who} point at?`,
        story: ({ who, targets }) => `${who} shoots an arrow at ${targets}.`,
      },
      'cupid.sleep': { say: 'Cupid, close your eyes.' },
      'cupid.loversWake': {
        say: 'I am walking among you. If I touch you, you are in love: open your eyes, and see for whom you would die.',
      },
      'cupid.loversSleep': { say: 'Lovers, close your eyes.' },
      'status.lover': { story: ({ who, targets }) => `${who} falls in love with ${targets}.` },
      'death.heartbreak': {
        say: ({ names }) =>
          `A cry breaks the silence. ${names} cannot live on alone, and dies of a broken heart.`,
      },
      'win.lovers': {
        say: ({ names }) => `Two walk hand in hand out of an empty village. The Lovers have won: ${names}.`,
      },
    },
    labels: { 'side.lovers': 'the Lovers', 'cause.heartbreak': 'a broken heart', 'status.lover': 'in love' },
  },
  'little-girl': {
    name: 'Little Girl',
    description: 'May peek while the werewolves are awake. The Defender can’t protect her.',
    lines: {
      'little-girl.introduction.wake': {
        say: 'Little Girl, open your eyes, so that I know you. Whenever the werewolves are awake, you may peek, if you dare.',
      },
      'little-girl.introduction.sleep': { say: 'Little Girl, close your eyes.' },
      'little-girl.caught': {
        note: ({ who }) => `Did the pack catch ${who} peeking? If so, that is their victim instead.`,
        story: ({ who, choice }) => `Was ${who} caught peeking? ${choice}.`,
      },
    },
    houseRules: {
      littleGirlCanBeCaught: {
        name: 'The Little Girl can be caught',
        description: 'Caught peeking, she becomes the pack’s victim.',
      },
      defenderProtectsLittleGirl: {
        name: 'The Defender protects the Little Girl',
        description: 'His protection works on her too.',
      },
    },
  },
  defender: {
    name: 'Defender',
    aliases: ['Guard', 'Bodyguard', 'Savior', 'Saviour'],
    description: 'Shields one player from the werewolves each night, but not the same one twice running.',
    lines: {
      'defender.wake': {
        say: 'Defender, open your eyes, and point at the door that you will guard tonight.',
      },
      'defender.protect': {
        note: ({ who }) => `Whom does ${who} protect?`,
        story: ({ who, targets }) => `${who} protects ${targets}.`,
      },
      'defender.sleep': { say: 'Defender, close your eyes.' },
    },
    houseRules: {
      defenderStopsInfection: {
        name: 'The Defender stops an infection',
        description: 'Otherwise he stops attacks only.',
      },
      defenderMayRepeat: {
        name: 'The Defender may repeat',
        description: 'He may protect the same player two nights running.',
      },
    },
  },
  elder: {
    name: 'Elder',
    aliases: ['Ancient', 'Village Elder'],
    description:
      'Survives the first werewolf attack. If the village votes him out, the villagers lose their powers.',
    lines: {
      'elder.introduction.wake': { say: 'Elder, open your eyes, so that I know you.' },
      'elder.introduction.sleep': { say: 'Elder, close your eyes.' },
      'elder.survive': { story: ({ who }) => `${who} loses an extra life, and survives.` },
      'elder.revenge': {
        say: 'The village has killed its own memory, and the old knowledge goes into the grave. From now on, no villager has any power.',
      },
      'status.powers-lost': { story: () => 'The village loses its powers.' },
    },
    labels: {
      'status.powers-lost': 'powers lost',
      'power.elder.survive': 'Extra lives',
      'elderRevenge.vote': 'When he is voted out',
      'elderRevenge.village': 'When he is voted out, poisoned or shot',
      'elderRevenge.never': 'Never',
    },
    houseRules: {
      elderExtraLives: { name: 'The Elder’s extra lives', description: 'How many attacks he survives.' },
      elderRevenge: {
        name: 'The Elder’s revenge',
        description: 'When his death costs the village its powers.',
      },
    },
  },
  scapegoat: {
    name: 'Scapegoat',
    aliases: ['Goat'],
    description: 'Dies when a vote is tied, and picks who may not vote the next day.',
    lines: {
      'scapegoat.call': {
        say: 'A tie, and somebody must take the blame. If the Scapegoat is among us, step forward.',
        note: 'The Scapegoat has no choice in this.',
      },
      'death.scapegoat': {
        say: ({ names }) => `It is always the same one who pays. ${names} dies for the village’s quarrel.`,
      },
      'scapegoat.ban': {
        say: ({ names }) => `${names}, the last word is yours. Who shall have no vote tomorrow?`,
        note: 'Pick any number of players, or none.',
        story: ({ who, targets }) => `${who} takes tomorrow’s vote from ${targets}.`,
        passed: ({ who }) => `${who} bans nobody.`,
      },
      'status.banned': { story: ({ who }) => `${who} has no vote tomorrow.` },
    },
    labels: { 'cause.scapegoat': 'the blame for a tie', 'status.banned': 'banned from voting' },
  },
  'village-idiot': {
    name: 'Village Idiot',
    aliases: ['Idiot'],
    description: 'Is pardoned the first time that the village votes him out, and never votes again.',
    lines: {
      'village-idiot.pardon': {
        say: ({ names }) =>
          `Wait! ${names} is only the Village Idiot. Nobody has the heart for it: you live, but you will never vote again.`,
        story: ({ targets }) => `${targets} is pardoned as the Village Idiot.`,
      },
      'death.elder-revenge': {
        say: ({ names }) =>
          `Nobody is left to speak for ${names}, and the pardon is forgotten. ${names} dies too.`,
      },
      'status.pardoned': { story: ({ who }) => `${who} will never vote again.` },
    },
    labels: { 'cause.elder-revenge': 'the Elder’s revenge', 'status.pardoned': 'pardoned' },
    houseRules: {
      idiotDiesWithElder: {
        name: 'The Idiot dies with the Elder',
        description: 'A pardoned Idiot dies when the village loses its powers.',
      },
    },
  },
  'two-sisters': {
    name: 'Two Sisters',
    aliases: ['Sister', 'Sisters'],
    description: 'Two villagers who know each other, and meet every other night.',
    lines: {
      'two-sisters.wake': {
        say: 'Sisters, open your eyes, find each other, and share what you know without a sound.',
      },
      'two-sisters.sleep': { say: 'Sisters, close your eyes.' },
    },
    houseRules: { siblingsWakeEvery },
  },
  'three-brothers': {
    name: 'Three Brothers',
    aliases: ['Brother', 'Brothers'],
    description: 'Three villagers who know each other, and meet every other night.',
    lines: {
      'three-brothers.wake': {
        say: 'Brothers, open your eyes, find each other, and hold council without a sound.',
      },
      'three-brothers.sleep': { say: 'Brothers, close your eyes.' },
    },
    houseRules: { siblingsWakeEvery },
  },
  fox: {
    name: 'Fox',
    description:
      'Each night, learns whether a werewolf is among three neighbours. If there is none, he loses his power.',
    lines: {
      'fox.wake': {
        say: 'Fox, open your eyes. Point at someone if you wish, and I will nod if you smell a werewolf there or next door.',
      },
      'fox.sniff': {
        note: ({ who }) => `Whom does ${who} point at?`,
        story: ({ who, targets }) => `${who} sniffs around ${targets}.`,
        passed: ({ who }) => `${who} stays in the den.`,
      },
      'fox.answer': {
        note: ({ about, result }) =>
          `Around ${about}: ${result}. Nod for a werewolf, and shake your head for none.`,
        story: ({ who, choice }) => `${who} smells: ${choice}.`,
      },
      'fox.sleep': { say: 'Fox, curl up and close your eyes.' },
    },
    labels: { 'power.fox.sniff': 'Nose' },
    houseRules: {
      foxLosesPower: {
        name: 'The Fox loses his power',
        description: 'After a night when he finds no werewolf.',
      },
    },
  },
  'bear-tamer': {
    name: 'Bear Tamer',
    aliases: ['Tamer', 'Bear'],
    description: 'His bear growls in the morning when a werewolf sits next to him, or when he is one.',
    lines: {
      'bear-tamer.introduction.wake': { say: 'Bear Tamer, open your eyes, so that I know you.' },
      'bear-tamer.introduction.sleep': { say: 'Bear Tamer, close your eyes.' },
      'bear-tamer.growl': {
        say: 'Somewhere a chain rattles, and the bear growls. It smells a werewolf close by.',
        note: 'Look at nobody in particular.',
        story: () => 'The bear growls.',
      },
    },
  },
  'stuttering-judge': {
    name: 'Stuttering Judge',
    aliases: ['Judge'],
    description: 'Once a game, gives the moderator a secret sign that calls a second vote that day.',
    lines: {
      'stuttering-judge.wake': {
        say: 'Stuttering Judge, open your eyes, and show me the sign with which you will ask for a second vote.',
      },
      'stuttering-judge.sleep': { say: 'Judge, close your eyes.' },
      'stuttering-judge.signal': {
        note: ({ who }) => `Did ${who} make the Judge’s sign during the vote? Say nothing of it.`,
        story: ({ who, choice }) => `Did ${who} make the Judge’s sign? ${choice}.`,
      },
    },
    labels: { 'power.stuttering-judge.signal': 'Signs' },
    houseRules: {
      judgeSignals: {
        name: 'The Judge’s signs',
        description: 'How many further votes he may call in a game, one a day.',
      },
    },
  },
  'knight-with-rusty-sword': {
    name: 'Knight with the Rusty Sword',
    aliases: ['Knight'],
    description: 'If the werewolves kill him, the first werewolf to his left dies at the next dawn.',
    lines: { 'status.doomed': { story: ({ who }) => `${who} is cut by the rusty sword.` } },
    labels: { 'cause.rusty-sword': 'the rusty sword', 'status.doomed': 'doomed' },
  },
  gypsy: {
    name: 'Gypsy',
    description: 'Keeps the Spiritualism cards. At night she may pick a medium, who plays one the next day.',
    lines: {
      'gypsy.wake': {
        say: 'Gypsy, open your eyes. If the dead are to speak tomorrow, point at their medium.',
      },
      'gypsy.medium': {
        note: ({ who }) =>
          `Whom does ${who} pick as medium? A pick spends the lowest-numbered Spiritualism card.`,
        story: ({ who, targets }) => `${who} picks ${targets} as medium.`,
        passed: ({ who }) => `${who} picks no medium.`,
      },
      'gypsy.sleep': { say: 'Gypsy, close your eyes.' },
    },
    labels: { 'power.gypsy.medium': 'Spiritualism cards' },
    problems: {
      noSpiritualism: () => 'The Gypsy needs at least one Spiritualism card in the pile of events.',
      inCriersHand: () => 'With the Gypsy in the deck, the Town Crier can’t hold a Spiritualism card.',
    },
  },
} satisfies Record<string, ListenerText>;
