import type { play as en } from '../en/play.js';

const plural = new Intl.PluralRules('fr');
const steps = (count: number) => `${count} ${plural.select(count) === 'one' ? 'étape' : 'étapes'}`;

export const play: typeof en = {
  aloud: 'À LIRE À VOIX HAUTE',
  secret: 'secret : à ne pas lire à voix haute',
  pair: (label, value) => `${label} : ${value}`,
  alive: (living, all) => `${living} en vie sur ${all}`,
  keys: {
    next: 'Entrée suite',
    leave: 'Entrée sortir',
    done: 'Entrée valider',
    table: 'Tab table',
    undo: 'Ctrl+Z annuler',
    menu: 'Échap menu',
    back: 'Échap retour',
    quit: 'Ctrl+C quitter',
    all: 'Ctrl+A tout',
    more: 'PgPréc/PgSuiv pour la suite',
  },
  list: {
    pressOne: 'Appuyez sur un numéro, ou tapez un nom puis Entrée',
    typeOne: 'Tapez un numéro ou un nom, puis Entrée',
    pressSeveral: 'Cochez avec un numéro ou Espace',
    typeSeveral: 'Cochez avec un nom puis Entrée, ou Espace',
    ticked: (count, min, max) => (min === max ? `${count} sur ${max}` : `${count} choix`),
    page: (page, pages) => `page ${page} sur ${pages}, ←→ pour la suite`,
    noMatch: 'Rien ne correspond ici.',
    pickFirst: 'Faites d’abord un choix.',
    count: (min, max) => `Cochez-en ${min === max ? `exactement ${min}` : `de ${min} à ${max}`}.`,
  },
  none: 'Rien',
  cardOf: (name) => `Quelle carte a été distribuée à ${name} ?`,
  hasLeft: 'a quitté la table',
  tied: 'à égalité',
  entered: (answer) => `Saisi · ${answer}`,
  undone: 'Une étape annulée.',
  table: {
    title: 'La table',
    unknownCard: '?',
    unplaced: 'Pas encore situées',
    spare: 'Cartes non distribuées',
    events: 'Événements en cours',
    village: 'Le village',
  },
  menu: {
    title: 'Menu',
    undo: 'Annuler plusieurs réponses',
    amend: 'Corriger une réponse passée',
    leaveOrStay: 'Quelqu’un doit partir, ou reste finalement',
    rename: 'Changer un nom',
    story: 'Le récit jusqu’ici',
    swap: 'Mauvaise carte : échanger celles de deux joueurs',
    reseat: 'Changer les places',
    end: 'Arrêter la partie',
    fillIn: 'Compléter les cartes inconnues',
    takeBack: 'Annuler la correction',
    quit: 'Quitter, et reprendre plus tard',
  },
  corrections: {
    undoTo: 'Revenir à quelle réponse ? Elle sera redemandée, et tout ce qui l’a suivie sera oublié.',
    start: 'Le tout début',
    confirmUndo: (count) => `Annuler ${steps(count)}`,
    undone: (count) => `Retour en arrière de ${steps(count)}.`,
    amendWhich: 'Quelle réponse était fausse ? Les suivantes sont gardées tant qu’elles conviennent encore.',
    nothingToAmend: 'Aucune réponse n’a encore été saisie.',
    was: (answer) => `Avant · ${answer}`,
    preview: 'Ce que ferait cette correction',
    noChanges: 'Rien d’autre ne change.',
    willTell: (say) => `Vous direz ensuite à la table : « ${say} »`,
    nothingToTell: 'Il n’y a rien à dire à la table.',
    questionsFollow: (waiting) =>
      `De nouvelles questions sur le passé viennent d’abord. Réponses gardées en attendant : ${waiting}.`,
    confirm: 'Faire la correction',
    underWay: (waiting) =>
      `Une correction est en cours, et cette question porte sur le passé : ne lisez rien à voix haute. Réponses en attente : ${waiting}. Pour l’annuler : Échap, puis 9.`,
    done: 'La correction est faite',
    goOn: 'Reprendre la partie',
    takenBack: 'La correction est annulée.',
    dropped: 'Ces réponses ne conviennent plus :',
    cancel: 'Ne rien changer',
    whoLeaves:
      'Qui doit partir ? Sa mort viendra à la prochaine aube, au prochain vote ou en fin de journée. D’ici là, répondez à sa place.',
    whoStays: 'Choisissez quelqu’un qui a quitté la table pour le faire rester.',
    endingMeans: 'La partie s’arrête ici, sans vainqueur. Ctrl+Z permet d’y revenir.',
    mayFillIn: 'Certaines cartes n’ont jamais été demandées. Pour les compléter : Échap, puis 8.',
    whoseCard: 'De qui connaissez-vous la carte ?',
    whoIsRenamed: 'Qui change de nom ?',
    newName: (name) => `Quel nouveau nom pour ${name} ?`,
  },
  swap: {
    cardMissing: 'La carte n’y est pas',
    holderMissing: 'La personne n’y est pas',
    whose: 'Qui n’a pas la bonne carte ?',
    realHolder: 'Qui a vraiment cette carte ? Une autre lui a été attribuée.',
    withWhom: (name) =>
      `Avec qui avez-vous confondu ${name} ? Leurs cartes sont échangées, même si l’une est inconnue.`,
    markedOn: (name) =>
      `Quelle carte a vraiment ${name} ? Choisissez la personne à qui elle a été attribuée.`,
  },
  seats: {
    order: (names) => `Dans le sens horaire : ${names}.`,
    whoMoves: 'Qui change de place ?',
    after: (name) => `Dans le sens horaire, après qui s’assoit ${name} ?`,
    enter: 'Saisir ces places',
  },
  ballots: {
    title: 'Compter les voix',
    against:
      'Choisissez une personne désignée, puis tous ceux qui la désignent. Les voix sont pondérées pour vous.',
    voters: (name) => `Qui vote contre ${name} ?`,
    votes: (count) => `${count} voix`,
    leader: (name) => `Pour l’instant, ${name} a le plus de voix.`,
    tie: 'Pour l’instant, il y a égalité.',
    none: 'Pour l’instant, personne n’a voté.',
    enter: 'Saisir le résultat',
  },
  saves: {
    resumed: (file) => `Partie reprise depuis ${file}.`,
    savingTo: (file) => `Sauvegarde après chaque réponse, dans ${file}.`,
    forked: (theirs, ours) =>
      `Autre chose a écrit dans ${theirs}, qui reste donc intact. Cette partie est désormais sauvegardée dans ${ours}.`,
    rescued: (file, cause, copy) =>
      `Impossible d’écrire ${file} (${cause}). En attendant, la partie est sauvegardée dans ${copy}.`,
    unsaved: (file, cause) =>
      `La partie n’est PAS SAUVEGARDÉE : impossible d’écrire ${file} (${cause}). Chaque réponse réessaie.`,
    printed:
      'Aucun fichier n’a pu être écrit. Copiez la sauvegarde ci-dessus dans un fichier pour la reprendre.',
    goOn: (file) => `La partie est sauvegardée. Pour la reprendre :\n  werewolves play --resume ${file}`,
    story: (file) => `La partie est sauvegardée. Pour son récit :\n  werewolves log ${file}`,
  },
};
