import type { ListenerText } from '../types.js';

export const ambiguous = {
  thief: {
    name: 'Thief',
    description:
      'On the first night, may trade his card for one of two spare cards. If both are werewolves, he must.',
    lines: {
      'thief.wake': {
        say: 'A latch lifts in the dark. Thief, open your eyes, look at the two spare cards, and take one if you will.',
      },
      'thief.take': {
        note: ({ who }) => `Show ${who} the spare cards. Which one is taken? Swap it for the Thief’s card.`,
        story: ({ who, choice }) => `${who} steals the ${choice} card.`,
        passed: ({ who }) => `${who} steals nothing.`,
      },
      'thief.sleep': { say: 'Thief, close your eyes.' },
    },
  },
  actor: {
    name: 'Actor',
    aliases: ['Actress', 'Comedian'],
    description:
      'Each night, may borrow the power of one of three cards until the next night. Each can be borrowed once.',
    lines: {
      'actor.wake': {
        say: 'Actor, open your eyes, and point at the part that you will play until tomorrow night, if any.',
      },
      'actor.take': {
        note: ({ who }) =>
          `Show ${who} the actor cards that are left. Which one is borrowed? Keep that from the table.`,
        story: ({ who, choice }) => `${who} chooses a part: ${choice}.`,
        passed: ({ who }) => `${who} plays no part tonight.`,
      },
      'actor.sleep': { say: 'Actor, close your eyes, and answer when your part is called.' },
    },
    labels: { 'power.actor.take': 'Parts' },
    problems: {
      threeCards: () => 'The Actor needs three different cards, as "actorCards".',
      notBorrowable: (cards) => `The Actor can’t borrow: ${cards}.`,
      inDeck: (cards) => `An actor card can’t be in the deck too: ${cards}.`,
    },
  },
  'wild-child': {
    name: 'Wild Child',
    description: 'Picks a model on the first night. If the model dies, he joins the pack.',
    lines: {
      'wild-child.wake': { say: 'Wild Child, open your eyes, and point at the one you look up to.' },
      'wild-child.model': {
        note: ({ who }) => `Whom does ${who} take as model?`,
        story: ({ who, targets }) => `${who} takes ${targets} as model.`,
      },
      'wild-child.sleep': { say: 'Wild Child, close your eyes.' },
      'status.model': {
        story: ({ who, targets }) => `${who} stays true to the village while ${targets} lives.`,
      },
      'status.turned': { story: ({ who }) => `${who} has lost a model, and joins the pack.` },
    },
    labels: { 'status.model': 'has a model', 'status.turned': 'turned' },
  },
  'wolf-hound': {
    name: 'Wolf Hound',
    description: 'Chooses on the first night to be a villager or to join the pack.',
    lines: {
      'wolf-hound.wake': {
        say: 'Wolf Hound, open your eyes. Thumb up for the hearth and the village, thumb down for the woods and the pack.',
      },
      'wolf-hound.side': {
        note: ({ who }) => `Which side does ${who} choose?`,
        story: ({ who, choice }) => `${who} chooses a side: ${choice}.`,
      },
      'wolf-hound.sleep': { say: 'Wolf Hound, close your eyes.' },
      'status.gone-wild': { story: ({ who }) => `${who} joins the pack.` },
    },
    labels: { villagers: 'The village', werewolves: 'The werewolves', 'status.gone-wild': 'gone wild' },
  },
  'devoted-servant': {
    name: 'Devoted Servant',
    aliases: ['Servant'],
    description: 'May step forward to take the card of a player who is voted out, before anyone has seen it.',
    lines: {
      'devoted-servant.call': {
        say: ({ names }) =>
          `${names}, leave your card face down a moment. If a Devoted Servant would carry it on, step forward now.`,
        note: 'Wait a few seconds.',
      },
      'devoted-servant.swap': {
        note: 'Who stepped forward with the Servant’s card, if anyone? A Lover may not.',
        story: ({ targets }) => `${targets} steps forward as the Devoted Servant.`,
        passed: () => 'No Servant steps forward.',
      },
      'devoted-servant.trade': {
        say: ({ names }) => `${names}, trade the two cards. Look at your new one, and show it to nobody.`,
        story: ({ targets }) => `${targets} trades cards with the condemned.`,
      },
    },
  },
} satisfies Record<string, ListenerText>;
