import type { SentencesByMachine } from './kit.js';

/** The character cards. Their waking and going to sleep are explained by their own lines. */
export const cards: SentencesByMachine = {
  angel: {
    'angel.warning': 'The moderator warns the table that an Angel may be in play.',
  },
  thief: {
    'thief.take': 'Asks which of the two spare cards the Thief takes, if any.',
  },
  actor: {
    'actor.take': 'Asks which of the remaining actor cards the Actor borrows, if any.',
  },
  cupid: {
    'cupid.link': 'Asks which two players Cupid makes Lovers.',
    'cupid.loversWake': 'The moderator touches the Lovers, who wake and see each other.',
    partnerLeft: 'One of the Lovers left the game, instead of dying in it.',
    endCouple: 'The couple ends, and the other Lover lives on.',
    breakHeart: 'The other Lover dies of grief.',
  },
  'stuttering-judge': {
    'stuttering-judge.signal':
      'Asks whether the Judge made his sign during the vote, which calls a second vote.',
  },
  'wild-child': {
    'wild-child.model': 'Asks whom the Wild Child takes as his model.',
    joinThePack: 'His model has died, so the Wild Child joins the pack.',
  },
  'wolf-hound': {
    'wolf-hound.side': 'Asks whether the Wolf Hound stays a villager or joins the pack.',
  },
  defender: {
    'defender.protect': 'Asks whom the Defender shields from the werewolves tonight.',
  },
  'simple-werewolf': {
    'werewolves.attack': 'Asks whom the pack attacks, or nobody if it can’t agree.',
  },
  'little-girl': {
    'little-girl.caught':
      'Asks whether the pack caught the Little Girl peeking, which makes her its victim instead.',
  },
  'white-werewolf': {
    'white-werewolf.attack': 'Asks which member of the pack the White Werewolf kills, if any.',
  },
  'accursed-wolf-father': {
    'accursed-wolf-father.infect':
      'Asks whether the Wolf-Father infects the pack’s victim, who then joins the pack instead of dying.',
  },
  'big-bad-wolf': {
    'big-bad-wolf.attack': 'Asks whom the Big Bad Wolf takes as a second victim.',
  },
  fox: {
    'fox.sniff': 'Asks which player the Fox sniffs, with that player’s two neighbours. He may pass.',
    sniffedSomeone: 'The Fox pointed at someone tonight.',
    'fox.answer': 'The moderator signs to the Fox whether a werewolf is among the three.',
  },
  seer: {
    'seer.look': 'Asks whose card the Seer looks at.',
    cardIsUnknown: 'The Seer is to see the card itself, and the engine doesn’t know it yet.',
    'seer.answer': 'The moderator shows the Seer, in silence, what she learns of that player.',
  },
  witch: {
    canHeal: 'The Witch still has her healing potion, and there is someone whom she may heal tonight.',
    canPoison:
      'The Witch still has her poison, and either has not healed tonight or may use both potions in one night.',
    'witch.heal': 'Asks whom the Witch saves with her one healing potion, if anyone.',
    'witch.poison': 'Asks whom the Witch kills with her one poison, if anyone.',
  },
  gypsy: {
    'gypsy.medium':
      'Asks whom the Gypsy picks as tomorrow’s medium, if anyone. A pick spends a Spiritualism card.',
    playCard: 'The Spiritualism card that the Gypsy spent is played.',
  },
  piper: {
    'piper.charm': 'Asks whom the Piper charms tonight.',
    'piper.charmedWake': 'The moderator touches all who are charmed, who wake and see each other.',
  },
  'prejudiced-manipulator': {
    'prejudiced-manipulator.groups': 'The moderator tells the table which two groups it is split into.',
  },
  'villager-villager': {
    'villager-villager.call': 'The moderator asks whoever holds the card to show it to everyone.',
    showCard: 'The card becomes known to the whole table.',
    'villager-villager.shown': 'The moderator names its holder, or says that it was not dealt.',
  },
  scapegoat: {
    'scapegoat.call': 'The vote is tied, so the moderator calls for the Scapegoat.',
    takeTheBlame: 'The Scapegoat, if he is in the game, dies of the tie.',
    'scapegoat.ban': 'Asks whom the dying Scapegoat bars from tomorrow’s vote.',
  },
  hunter: {
    takeAim: 'The dying Hunter is given his shot.',
    'hunter.shoot': 'Asks whom the dying Hunter shoots.',
  },
  'knight-with-rusty-sword': {
    wound: 'The rusty sword wounds the nearest werewolf to the Knight’s left, who dies at the next dawn.',
  },
  elder: {
    takePowers: 'The villagers lose their powers.',
    'elder.revenge': 'The moderator tells the village that it has killed its Elder, and lost its powers.',
  },
  'devoted-servant': {
    'devoted-servant.call':
      'Before the accused’s card is shown, the moderator gives the Servant a moment to step forward.',
    someoneMayAnswer:
      'A player who is present, and is neither the accused nor a Lover, may hold the Servant’s card.',
    'devoted-servant.swap': 'Asks who stepped forward with the Servant’s card, if anyone.',
    givesUpTheBadge:
      'The Servant is the Sheriff, and the house rule makes her give up her titles when she trades.',
    'devoted-servant.heir': 'Asks whom the Servant names as Sheriff in her place.',
    nobodySteppedForward: 'Nobody stepped forward as the Servant.',
    'devoted-servant.trade': 'The Servant takes the accused’s card, and shows it to nobody.',
  },
  'village-idiot': {
    isTheIdiot: 'The accused is the Village Idiot, still has his power, and has not been pardoned before.',
    'village-idiot.pardon': 'The moderator announces that the Idiot lives, and will never vote again.',
    die: 'The pardoned Idiot dies with the Elder.',
  },
  prince: {
    'prince.pardon': 'The moderator shows the Prince’s card. He is spared this once, and keeps his vote.',
  },
  scandalmonger: {
    'scandalmonger.mark': 'Asks whom the Scandalmonger marks, if anyone.',
    putUpNotice: 'The mark becomes public: that player starts today’s first vote with two votes against him.',
    'scandalmonger.notice': 'The moderator names the marked player.',
  },
  minion: { 'minion.brief': 'The moderator points out the pack to the Minion.' },
  sorceress: {
    'sorceress.look': 'Asks which other player the Sorceress picks, in her search for the Seer.',
    'sorceress.answer': 'The moderator signs to her whether that player holds the Seer’s card.',
  },
  'apprentice-seer': {
    noteVacancy: 'The Seer has died, so the Apprentice takes over from the next night.',
    mayHaveDiedUnseen: 'For all the table knows, the Seer may have died without her card being shown.',
    'apprentice-seer.news': 'The moderator walks round, and touches the Apprentice if the Seer is dead.',
    takeOver: 'If the Seer is dead, the Apprentice gets her power for the night, and keeps his own card.',
  },
  'wolf-cub': {
    noteLoss: 'The Cub has died, so the pack may avenge him on the next night.',
    'wolf-cub.revenge': 'Asks whom the pack takes as a second victim, if anyone, to avenge the Cub.',
  },
  'bear-tamer': {
    rouseTheBear: 'Works out whether a werewolf sits next to the Bear Tamer, or whether he is one.',
    'bear-tamer.growl': 'The moderator growls for the bear.',
  },
};
