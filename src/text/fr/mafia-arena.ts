import type { arena as en } from '../en/mafia-arena.js';
import { counted } from './plural.js';

export const arena: typeof en = {
  whole: 'L’arène',
  entrant: (place) => `Concurrent ${place}`,
  errors: {
    at: (place, message) => `${place} : ${message}`,
    notAnObject: (place, known) => `${place} : il faut des champs, parmi ${known}.`,
    unknownField: (place, field, known) =>
      `${place} : il n’y a pas de champ « ${field} ». Les champs sont : ${known}.`,
    twice: (place, field) => `${place} : « ${field} » apparaît deux fois.`,
    seed: 'Une arène a besoin de « seed », un nombre entier.',
    count: (field, most) => `« ${field} » est un entier de 1 à ${most}.`,
    entrants: (most) =>
      `« entrants » est une liste de 2 à ${most} concurrents, chacun avec « name » et « agent ».`,
    name: (limit) => `« name » est un texte de 1 à ${limit} caractères.`,
    sameName: (name) => `Deux concurrents s’appellent « ${name} ».`,
    agent: '« agent » vaut random, heuristic, model:NOM ou le chemin d’un module.',
    noSuchAgent: (agent) =>
      `« ${agent} » n’est ni random, ni heuristic, ni model:NOM, ni un fichier lisible.`,
    brokenModule: (path, cause) => `Impossible de charger ${path} : ${cause}`,
    notAnAgent: (path) =>
      `L’export par défaut de ${path} doit être un agent, avec act, vote et say, ou une fonction qui en renvoie un.`,
    onlyForModels: (field) => `« ${field} » ne sert qu’à un agent model:NOM.`,
    noBaseUrl: 'Un modèle a besoin de « baseURL », l’adresse de son serveur.',
    noKey: 'La variable d’environnement que nomme « keyEnv » n’est pas définie.',
    prices: '« prices » donne « input » et « output » : des nombres, pour un million de jetons.',
    budget: '« budget » donne « tokens », « cost » ou les deux : des nombres supérieurs à 0.',
    noPrices: 'Un budget en argent demande les « prices » de ce modèle.',
    out: '« out » est le chemin d’un dossier.',
    notOurs: (folder, file) =>
      `${folder} contient déjà ${file}, qui vient d’ailleurs. Rien n’a été modifié : choisissez un autre dossier.`,
    different: (folder, fields) =>
      `${folder} contient des parties aux réglages différents (${fields}). Rien n’a été modifié : choisissez un autre dossier, ou reprenez ces réglages.`,
    inUse: (folder) =>
      `Une autre arène ou série est en cours dans ${folder}. Attendez sa fin, ou choisissez un autre dossier.`,
    tooNew: (folder) => `${folder} vient d’une version plus récente. Mettez werewolves-engine à jour.`,
  },
  spoiled: (name, cause) => `${name} : son serveur a gâché une partie, qui sera rejouée : ${cause}`,
  givenUp: (name, cause) => `${name} : ses parties sont remises au prochain lancement : ${cause}`,
  roundedUp: (games) =>
    `${games} parties seront jouées, pour que chaque paire joue les deux camps d’une donne.`,
  summary: (games, planned, seed) =>
    `${counted(games, 'partie classée', 'parties classées')}${games < planned ? ` sur ${planned}` : ''}, à partir de la graine ${seed}`,
  status: {
    budget: 'Le budget est épuisé. Augmentez-le et relancez l’arène pour continuer.',
    interrupted: 'L’arène a été arrêtée. Relancez-la pour continuer.',
    outage: 'Un serveur a fait défaut, et il manque des parties. Relancez l’arène pour les jouer.',
  },
  unsound: (name, rate) => `${name} a échoué à ${rate} de ses tours, joués par défaut à sa place.`,
  range: (low, high) => `${low} à ${high}`,
  columns: {
    entrant: 'Concurrent',
    rating: 'Cote',
    interval: 'Intervalle à 95 %',
    wins: 'Victoires',
    votes: 'Votes justes',
    failures: 'Échecs',
    tokens: 'Jetons',
    cost: 'Coût',
  },
  page: {
    title: 'Arène de Mafia',
    leaderboard: 'Classement',
    aboutRatings:
      'Chaque barre est un intervalle à 95 %, et le pointillé marque la moyenne. Quand des barres se chevauchent, l’ordre peut tenir au hasard.',
    headToHead: 'Face à face',
    aboutHeadToHead: 'Les victoires de la ligne contre la colonne, dans les deux camps des mêmes donnes.',
    sides: 'Cotes par camp',
    roles: 'Victoires par rôle',
    aboutRoles: 'Les rôles de la ville gagnent ensemble, mais ne survivent pas autant.',
    aboutSides: (odds) => `Entre deux concurrents moyens, la ville a ${odds} de chances.`,
    ratingAs: { town: 'Cote en ville', mafia: 'Cote en mafia' },
    survives: (rate) => `${rate} survivent`,
    conduct: 'Votes, échecs et coûts',
    aboutConduct:
      'Un vote juste est un vote de la ville contre un mafieux. Les échecs se comptent en tours. ≈ signale une estimation.',
    outOf: (part, whole) => `${part} sur ${whole}`,
    games: 'Parties',
    game: (number) => `Partie ${number}`,
    deal: (number) => `Donne ${number}`,
    side: { town: 'ville', mafia: 'mafia' },
    against: 'contre',
    wins: (name) => `${name} gagne`,
    noWinner: 'sans vainqueur',
    more: 'Parties suivantes',
  },
};
