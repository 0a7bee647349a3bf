import type { Line, ListenerText } from '../types.js';

const takesOver =
  'Nothing to do now. It applies to the next night that no earlier card has taken, and the engine will lead you through it.';

const offenders = (rule: string) =>
  ({
    say: `Whoever ${rule} has no vote today.`,
    note: 'Pick everyone who broke the rule, or nobody.',
    story: ({ targets }) => `${targets} ${rule}.`,
    passed: () => `Nobody ${rule}.`,
  }) satisfies Line;

const spiritualismCard = (number: number) => ({
  name: `Spiritualism ${number}`,
  description: 'A medium puts one yes-or-no question to the werewolves’ first victim.',
});

export const newMoon = {
  'full-moon-rising': {
    name: 'Full Moon Rising',
    aliases: ['Full Moon'],
    description:
      'For one night, each werewolf looks at a card, and the Hunter, the Witch and the Seer attack together.',
    lines: {
      'full-moon-rising.played': {
        say: 'Full Moon Rising. For one night all will be upside down: the werewolves will only watch, and the Hunter, the Witch and the Seer will hunt.',
        note: takesOver,
      },
      'full-moon-rising.packWakes': {
        say: 'The full moon is up, and the werewolves have lost their hunger. Keep your eyes closed. When I touch you, wake alone, point at someone, see their card, and sleep again.',
        note: 'Walk round slowly, so that nobody can count the pack. If no question follows, nobody will answer.',
      },
      'full-moon-rising.look': {
        note: ({ who }) => `Touch ${who}. Whom do they point at?`,
        story: ({ who, targets }) => `Under the full moon, ${who} looks at ${targets}.`,
      },
      'full-moon-rising.answer': {
        note: ({ who, about, result }) =>
          `Show ${who}, in silence, the card of ${about}: ${result}. Then sign to them to sleep.`,
        story: ({ who, choice }) => `${who} sees: ${choice}.`,
      },
      'full-moon-rising.huntersWake': {
        say: 'Hunter, Witch and Seer, if you are among us, the moon calls you. Open your eyes together, and agree on your prey.',
      },
      'full-moon-rising.attack': {
        note: ({ who }) => `Awake: ${who}. Whom do they point at? Pick nobody if they can’t agree.`,
        story: ({ who, targets }) => `Under the full moon, ${targets} is attacked by ${who}.`,
        passed: () => 'Under the full moon, nobody is attacked.',
      },
      'full-moon-rising.huntersSleep': { say: 'The moon sets. Close your eyes, all of you.' },
    },
  },
  backfire: {
    name: 'Backfire',
    description:
      'For one night, the pack’s victim becomes a werewolf if a Simple Villager. Otherwise the victim lives, and a werewolf dies.',
    lines: {
      'backfire.played': {
        say: 'Backfire. For one night, the werewolves’ bite will go wrong. A Simple Villager will become one of them. Anyone else will live, and the first werewolf to their left will die.',
        note: takesOver,
      },
      'backfire.strike': { story: ({ targets }) => `The attack backfires on ${targets}.` },
    },
  },
  specter: {
    name: 'Specter',
    aliases: ['Spectre'],
    description:
      'For one night, the pack’s victim becomes a werewolf, and picks a werewolf who dies instead.',
    lines: {
      'specter.played': {
        say: 'The Specter. For one night, the werewolves’ victim will rise as one of them, and choose which of them dies instead.',
        note: takesOver,
      },
      'specter.wake': {
        say: 'A specter walks. If I touch you, you are tonight’s prey: open your eyes. I will show you the werewolves. Point at the one whose place you take.',
      },
      'specter.choose': {
        note: ({ who, detail }) => `Point out the pack to ${who}: ${detail}. Which of them is picked to die?`,
        story: ({ who, targets }) => `${who} takes the place of ${targets} in the pack.`,
      },
      'specter.sleep': { say: 'The specter fades. Close your eyes.' },
    },
  },
  miracle: {
    name: 'Miracle',
    description: 'The werewolves’ latest victim returns to life, as a Simple Villager.',
    lines: {
      'miracle.played': {
        say: 'A Miracle! The church bell rings by itself, to call back the werewolves’ latest victim.',
      },
      'miracle.return': {
        say: ({ names }) =>
          names
            ? `${names} walks back into the square, alive, and is a Simple Villager from now on.`
            : 'But the werewolves have killed nobody, and the bell falls still.',
        note: ({ about }) =>
          about
            ? `Give ${about} a Simple Villager card. No title, love, charm or infection comes back.`
            : 'The card is spent.',
        story: ({ targets }) => `A miracle calls ${targets} back.`,
        passed: () => 'The miracle finds nobody to call back.',
      },
    },
  },
  somnambulism: {
    name: 'Somnambulism',
    description: 'From now on, what the Seer saw is announced each morning, without the name.',
    lines: {
      'somnambulism.played': {
        say: 'Somnambulism. The Seer has begun to talk in her sleep. From now on, you will hear each morning what she saw, but never whom.',
        note: 'Nothing to do now. The engine will give you the words each morning.',
      },
      'somnambulism.murmur': { story: () => 'The Seer talks in her sleep.' },
      'somnambulism.announce': {
        say: ({ detail }) => `A sleepwalker was heard in the night, murmuring what she had seen: ${detail}.`,
        note: 'Don’t say whom she looked at.',
        story: ({ choice }) => `The village hears: ${choice}.`,
      },
    },
  },
  burial: {
    name: 'Burial',
    description: 'From now on, the cards of the werewolves’ victims stay hidden.',
    lines: {
      'burial.played': {
        say: 'Burial. From now on, the werewolves’ victims are buried before sunrise, and their cards with them.',
        note: 'The dead must leave their cards face down until you say so. The engine will tell you which to turn over.',
      },
    },
  },
  executioner: {
    name: 'Executioner',
    description:
      'The village elects an Executioner. From now on, only he sees the cards of those who are voted out.',
    lines: {
      'executioner.played': {
        say: 'The Executioner. The village no longer wants to watch. From now on, one of you alone will see the cards of those whom you vote out.',
      },
      'executioner.elect': {
        say: 'Who shall wear the hood? Elect your Executioner.',
        note: 'Hold a show of hands, and enter who is elected.',
        story: ({ targets }) => `The village gives the hood to ${targets}.`,
      },
      'executioner.look': {
        say: ({ names }) => `${names}, come and see what the others may not. Tell them whatever you like.`,
        note: ({ who, about, result }) => `Show ${who} alone the card of ${about}: ${result}.`,
        story: ({ who, targets, choice }) => `${who} alone sees the card of ${targets}: ${choice}.`,
      },
      'executioner.successor': {
        say: ({ names }) => `${names}, who shall wear the hood after you?`,
        note: 'Who is the heir?',
        story: ({ who, targets }) => `${who} leaves the hood to ${targets}.`,
      },
    },
  },
  'double-agent': {
    name: 'Double Agent',
    description:
      'The first player to have died picks someone who learns the pack and wins with it, without waking with it.',
    lines: {
      'double-agent.played': {
        say: 'The Double Agent. One of you is about to sell the village. The traitor will know the werewolves and win with them, but never wake with them.',
      },
      'double-agent.sleep': {
        say: ({ names }) =>
          `Everyone, close your eyes. ${names ? `${names}, from beyond the grave, point at the traitor.` : 'I will choose the traitor.'}`,
      },
      'double-agent.choose': {
        note: ({ who }) =>
          `${who ? `Whom does ${who} point at?` : 'Pick the Agent yourself.'} It can’t be a pack member: shake your head at one.`,
        story: ({ targets }) => `${targets} is picked as the Double Agent.`,
      },
      'double-agent.brief': {
        say: 'If I touch you, you are the Double Agent. Open your eyes, and I will show you the werewolves.',
        note: ({ who, about }) =>
          who
            ? `Walk round the whole circle, and touch ${who}. ${about ? `Point out the pack: ${about}.` : 'There is no pack left to point out.'}`
            : 'Nobody will answer: walk round the whole circle, and touch nobody.',
      },
      'double-agent.wake': { say: 'Double Agent, close your eyes. Now everyone, open your eyes.' },
      'status.double-agent': { story: ({ who }) => `${who} goes over to the werewolves’ side.` },
    },
    labels: { 'status.double-agent': 'Double Agent' },
  },
  'little-rascal': {
    name: 'Little Rascal',
    aliases: ['Rascal'],
    description: 'The youngest player is sent away until tomorrow, and votes triple from then on.',
    lines: {
      'little-rascal.played': {
        say: 'The Little Rascal. The youngest of you has gone too far, and is sent out of the village until tomorrow, to come back with a vote that counts three times.',
      },
      'little-rascal.choose': {
        say: 'Who is the youngest among the living?',
        note: 'Enter that player, who leaves the room until the next day begins, and can’t act or be picked until then.',
        story: ({ targets }) => `${targets} is sent away as the Little Rascal.`,
      },
      'little-rascal.return': {
        say: ({ names }) => `${names} is back, a little wiser, with a vote that counts three times.`,
        note: ({ about }) => `Fetch ${about} back into the room.`,
      },
      'status.rascal': { story: ({ who }) => `${who} will come back with a triple vote.` },
    },
    labels: { 'status.rascal': 'Little Rascal' },
  },
  punishment: {
    name: 'Punishment',
    description: 'The latest to die picks a player, who dies unless two others vouch for them.',
    lines: {
      'punishment.played': {
        say: 'Punishment. The dead demand a life, and only the word of two friends can save it.',
      },
      'punishment.target': {
        say: ({ names }) =>
          names
            ? `${names}, from beyond the grave, name the one to be punished.`
            : 'Nobody has died yet, so I will name the one to be punished.',
        note: 'Who is named?',
        story: ({ targets }) => `${targets} is named for punishment.`,
      },
      'punishment.vouched': {
        say: ({ names }) => `Will two of you stand up for ${names}?`,
        note: ({ about }) => `Did at least two players vouch? If not, ${about} dies, and the day goes on.`,
        story: ({ choice }) => `Did two players vouch? ${choice}.`,
      },
    },
  },
  nightmare: {
    name: 'Nightmare',
    description: 'No debate today. Players accuse in turn, from the left of the latest to die.',
    lines: {
      'nightmare.played': {
        say: 'Nightmare. You all woke screaming, and nobody is fit to talk. There is no debate today: each of you will accuse, in turn.',
        note: 'Allow no discussion. At the vote, count the accusations as votes.',
      },
    },
  },
  influences: {
    name: 'Influences',
    description: 'Today’s first vote is cast one by one, from a voter whom the latest to die picks.',
    lines: {
      'influences.played': {
        say: 'Influences. Today you will vote one after another, each seeing what the others did before.',
        note: 'The debate comes first, as usual.',
      },
    },
  },
  'great-distrust': {
    name: 'Great Distrust',
    aliases: ['Distrust'],
    description: 'Instead of today’s vote, everyone points at three friends. Those with no friend die.',
    lines: {
      'great-distrust.played': {
        say: 'The Great Distrust. Today there is no vote. Each of you will point at three friends, and whoever has none will die.',
      },
      'great-distrust.friendless': {
        say: 'On the count of three, point at your three friends, with both hands and one foot. One, two, three!',
        note: 'Pick everyone at whom nobody points, or nobody. They die together.',
        story: ({ targets }) => `Nobody points at ${targets} as a friend.`,
        passed: () => 'Everyone has a friend.',
      },
    },
  },
  'crowd-mood': {
    name: 'The mood of the crowd',
    description: 'Enthusiasm and Dissatisfaction: the next death by vote may earn a further vote.',
    cards: {
      enthusiasm: {
        name: 'Enthusiasm',
        description: 'If the next player to be voted out is a werewolf, the village votes again.',
      },
      dissatisfaction: {
        name: 'Dissatisfaction',
        description: 'If the next player to be voted out is no werewolf, the village votes again.',
      },
    },
    lines: {
      'enthusiasm.played': {
        say: 'Enthusiasm. If the next one you vote out is a werewolf, you will vote again at once.',
        note: 'The card waits for the next death by vote. The engine will call the further vote.',
      },
      'dissatisfaction.played': {
        say: 'Dissatisfaction. If the next one you vote out is no werewolf, you will vote again at once.',
        note: 'The card waits for the next death by vote. The engine will call the further vote.',
      },
    },
  },
  'debate-rules': {
    name: 'Rules for the debate',
    description: 'Not Me Nor Wolf, Eclipse and Good Manners: whoever breaks the rule has no vote today.',
    cards: {
      'not-me-nor-wolf': {
        name: 'Not Me Nor Wolf',
        description: 'Whoever says “me” or “wolf” in today’s debate has no vote today.',
      },
      eclipse: {
        name: 'Eclipse',
        description: 'Today’s debate is held with backs to the circle. Whoever looks has no vote today.',
      },
      'good-manners': {
        name: 'Good Manners',
        description: 'Players speak in turn today. Whoever interrupts has no vote today.',
      },
    },
    lines: {
      'not-me-nor-wolf.played': {
        say: 'Not Me Nor Wolf. In today’s debate, two words are forbidden: “me” and “wolf”. Say either, and you lose your vote.',
        note: 'Listen, and remember who slips. You will be asked after the debate.',
      },
      'eclipse.played': {
        say: 'Eclipse. The sun goes dark. Turn your backs to the circle for today’s debate. Look round, and you lose your vote.',
        note: 'Watch, and remember who looks. You will be asked after the debate, when they may turn back.',
      },
      'good-manners.played': {
        say: 'Good Manners. In today’s debate you speak one at a time, each in turn. Interrupt, and you lose your vote.',
        note: 'Give the floor clockwise, and remember who interrupts. You will be asked after the debate.',
      },
      'not-me-nor-wolf.offenders': offenders('said a forbidden word'),
      'eclipse.offenders': offenders('looked round'),
      'good-manners.offenders': offenders('spoke out of turn'),
      'status.offender': { story: ({ who }) => `${who} has no vote today.` },
    },
    labels: { 'status.offender': 'no vote today' },
  },
  spiritualism: {
    name: 'Spiritualism',
    description: 'A medium puts one yes-or-no question to the werewolves’ first victim.',
    cards: {
      'spiritualism-1': spiritualismCard(1),
      'spiritualism-2': spiritualismCard(2),
      'spiritualism-3': spiritualismCard(3),
      'spiritualism-4': spiritualismCard(4),
      'spiritualism-5': spiritualismCard(5),
    },
    lines: {
      'spiritualism.played': {
        say: ({ detail }) =>
          `${detail}. Join hands, and let the candle burn low. We will call on the werewolves’ first victim.`,
        note: 'Have the printed card at hand: its four questions are on it.',
      },
      'spiritualism.silence': {
        say: 'No spirit comes, for the werewolves have killed nobody. The card is spent.',
      },
      'spiritualism.summon': { story: ({ targets }) => `The spirit of ${targets} is called.` },
      'spiritualism.question': {
        say: ({ names, detail }) =>
          `${detail ? `${detail}, you are the medium.` : 'Choose a medium among you.'} Take the card, and put one of its questions to the spirit of ${names}.`,
        note: 'Which question is asked? Count them from the top of the printed card.',
        story: ({ choice }) => `The medium asks: ${choice}.`,
      },
      'spiritualism.answer': {
        say: ({ names }) => `Spirit of ${names}, answer with one word: yes, or no.`,
        note: 'What is the answer?',
        story: ({ who, choice }) => `The spirit of ${who} answers: ${choice}.`,
      },
    },
    labels: { 1: 'Question 1', 2: 'Question 2', 3: 'Question 3', 4: 'Question 4', other: 'Another question' },
  },
} satisfies Record<string, ListenerText>;
