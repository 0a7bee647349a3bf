/** The most answers that the search may try at each table. */
export const LIMIT = 2000;

const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'];

export function table(cards, rules = {}, fields = {}) {
  const deck = cards.split(' ');
  const players = NAMES.slice(0, deck.length - (fields.spareCards?.length ?? 0));
  return { players, deck, rules: { sheriff: false, ...rules }, ...fields };
}

const events = (cards) => ({ events: cards.split(' ') });

/** Small set-ups that between them have every card, event and house rule. */
export const TABLES = [
  table('werewolf seer witch hunter defender villager', { sheriff: true }),
  table('werewolf seer witch defender little-girl lycan', {
    seerSees: 'side',
    witchHealsSelf: false,
    witchUsesBothPotions: false,
    defenderMayRepeat: true,
    littleGirlCanBeCaught: true,
    defenderProtectsLittleGirl: true,
  }),
  table('werewolf werewolf witch cupid hunter villager villager', {
    witchSeesVictim: false,
    loversSpareEachOther: true,
    cupidWinsWithLovers: true,
    packMayAttackItsOwn: true,
    werewolvesWin: 'last-standing',
  }),
  table('werewolf cupid angel tanner little-girl defender'),
  table('werewolf angel prince village-idiot stuttering-judge scapegoat', {
    angelOpensWithVote: true,
    sheriff: true,
    sheriffVotes: 3,
  }),
  table('werewolf elder village-idiot hunter witch seer', {
    elderRevenge: 'village',
    idiotDiesWithElder: true,
  }),
  table('accursed-wolf-father elder defender cursed knight-with-rusty-sword bear-tamer fox'),
  table('accursed-wolf-father elder defender witch piper villager', {
    defenderStopsInfection: false,
    elderRevenge: 'never',
    piperCharms: 1,
  }),
  table('big-bad-wolf wolf-cub wild-child knight-with-rusty-sword villager villager villager villager'),
  table('white-werewolf big-bad-wolf wolf-hound fox defender villager villager', {
    bigBadWolfLosesPower: false,
    foxLosesPower: false,
  }),
  table('werewolf minion sorceress seer apprentice-seer villager-villager lycan'),
  table(
    'werewolf thief two-sisters two-sisters scandalmonger villager seer wolf-cub',
    {},
    { spareCards: ['seer', 'wolf-cub'] },
  ),
  table(
    'werewolf thief three-brothers three-brothers three-brothers werewolf werewolf',
    { siblingsWakeEvery: 1, sheriff: true, tie: 'sheriff' },
    { spareCards: ['werewolf', 'werewolf'] },
  ),
  table('werewolf actor elder villager villager villager', {}, { actorCards: ['seer', 'hunter', 'witch'] }),
  table(
    'werewolf actor devoted-servant piper villager villager',
    {},
    { actorCards: ['cupid', 'village-idiot', 'bear-tamer'] },
  ),
  table('werewolf devoted-servant cupid wild-child witch village-idiot', { sheriff: true }),
  table('werewolf werewolf devoted-servant stuttering-judge elder prince angel', {
    sheriff: true,
    servantKeepsTitles: false,
    judgeSignals: 2,
    tie: 'revote',
  }),
  table(
    'werewolf prejudiced-manipulator piper gypsy scapegoat villager',
    { revealCards: false },
    { group: ['Ann', 'Bo', 'Cy'], ...events('spiritualism-1 spiritualism-2') },
  ),
  table(
    'werewolf seer witch defender villager villager villager',
    {},
    events('full-moon-rising somnambulism'),
  ),
  table(
    'werewolf werewolf elder villager villager villager villager',
    {},
    events('specter backfire miracle'),
  ),
  table(
    'werewolf hunter cupid villager villager villager',
    { sheriff: true },
    events('little-rascal executioner burial'),
  ),
  table(
    'werewolf village-idiot stuttering-judge villager villager villager',
    {},
    events('great-distrust nightmare influences'),
  ),
  table(
    'werewolf werewolf scapegoat villager villager villager villager',
    {},
    events('enthusiasm dissatisfaction double-agent'),
  ),
  table(
    'werewolf hunter villager villager villager villager',
    {},
    events('punishment not-me-nor-wolf eclipse good-manners'),
  ),
  table(
    'werewolf gypsy villager villager villager villager',
    { sheriff: true },
    {
      ...events('spiritualism-3 nightmare miracle executioner'),
      townCrierCards: ['nightmare', 'executioner'],
    },
  ),
  table('werewolf elder scandalmonger two-sisters two-sisters fox bear-tamer defender'),
  table('werewolf elder scapegoat prince stuttering-judge apprentice-seer seer knight-with-rusty-sword'),
  table('werewolf seer apprentice-seer sorceress hunter villager', { revealCards: false }),
  table('werewolf actor apprentice-seer villager villager', {}, { actorCards: ['seer', 'fox', 'defender'] }),
  table(
    'werewolf devoted-servant wolf-hound villager villager',
    { sheriff: true, servantKeepsTitles: false },
    { townCrierCards: ['burial', 'influences'] },
  ),
  table(
    'werewolf wild-child wolf-hound cursed knight-with-rusty-sword villager villager',
    {},
    events('little-rascal miracle backfire'),
  ),
  table(
    'werewolf actor stuttering-judge villager villager villager',
    {},
    { actorCards: ['knight-with-rusty-sword', 'scandalmonger', 'scapegoat'] },
  ),
  table(
    'werewolf actor villager villager villager',
    { littleGirlCanBeCaught: true },
    { actorCards: ['stuttering-judge', 'little-girl', 'elder'] },
  ),
  table(
    'werewolf elder angel cupid gypsy little-girl prince village-idiot',
    { angelOpensWithVote: true, littleGirlCanBeCaught: true },
    events('spiritualism-4'),
  ),
  table('werewolf elder three-brothers three-brothers three-brothers village-idiot', {
    siblingsWakeEvery: 1,
  }),
  table('werewolf two-sisters two-sisters villager villager villager', { siblingsWakeEvery: 3 }),
  table(
    'werewolf thief two-sisters two-sisters tanner werewolf werewolf',
    { siblingsWakeEvery: 0, thiefMustTakeWerewolf: false },
    { spareCards: ['werewolf', 'werewolf'] },
  ),
  table('white-werewolf big-bad-wolf wolf-cub cupid hunter villager villager villager', {
    whiteWerewolfEvery: 1,
    packMayAttackItsOwn: true,
    revealCards: false,
    werewolvesWin: 'last-standing',
  }),
  table(
    'werewolf accursed-wolf-father cupid hunter prince villager villager villager',
    { werewolvesWin: 'last-standing' },
    events('specter full-moon-rising'),
  ),
  table(
    'white-werewolf wolf-cub little-girl piper witch villager villager villager',
    { whiteWerewolfEvery: 1, littleGirlCanBeCaught: true, witchSeesVictim: false, piperCharms: 1 },
    events('little-rascal'),
  ),
  table('werewolf seer sorceress villager', { werewolvesWin: 'last-standing' }, events('little-rascal')),
  table(
    'werewolf werewolf villager villager villager villager',
    { sheriff: true, werewolvesWin: 'last-standing' },
    { ...events('little-rascal'), townCrierCards: ['specter', 'full-moon-rising'] },
  ),
  table('werewolf devoted-servant villager-villager cursed villager villager', {}, events('miracle')),
  table('werewolf seer apprentice-seer villager villager villager villager', {}, events('burial')),
  table('accursed-wolf-father big-bad-wolf witch villager villager villager villager', {
    witchHealsSelf: false,
  }),
  table('werewolf scandalmonger stuttering-judge scapegoat cupid villager', {
    sheriff: true,
    tie: 'sheriff',
  }),
  table('werewolf werewolf knight-with-rusty-sword witch villager villager villager'),
  table('werewolf devoted-servant villager-villager villager villager', { revealCards: false }),
  table('white-werewolf werewolf cupid villager villager villager', { whiteWerewolfEvery: 1 }),
  table('werewolf elder angel cupid little-girl', { angelOpensWithVote: true, littleGirlCanBeCaught: true }),
  table('werewolf scapegoat villager villager villager villager', {}, events('dissatisfaction')),
  table('werewolf wolf-cub wild-child villager villager villager villager', {}, events('little-rascal')),
  table(
    'werewolf werewolf werewolf villager villager villager villager',
    { sheriff: true, werewolvesWin: 'last-standing' },
    { ...events('specter'), townCrierCards: ['little-rascal'] },
  ),
  table('werewolf piper prejudiced-manipulator villager', { piperCharms: 1 }, { group: ['Ann', 'Bo'] }),
  table(
    'big-bad-wolf scapegoat villager villager villager villager villager villager',
    {},
    events('backfire enthusiasm'),
  ),
];
