import type { cli as en } from '../en/cli.js';

export const cli: typeof en = {
  about:
    'Menez une partie des Loups-Garous de Thiercelieux, explorez ses diagrammes et regardez des agents jouer à Mafia.',
  version: 'affiche la version',
  help: 'affiche cette aide',
  engine:
    'utilise vos cartes : un module JavaScript ou TypeScript qui exporte par défaut un résultat de createEngine',
  noSuchFile: (file) => `${file} : ce fichier n’existe pas.`,
  unreadable: (file, cause) => `Impossible de lire ${file} : ${cause}`,
  unwritable: (file, cause) => `Impossible d’écrire ${file} : ${cause}`,
  notOurs: (file, command) =>
    `${file} existe, et n’a pas été écrit par « ${command} ». Supprimez-le, ou choisissez un autre nom.`,
  tooLarge: (file, megabytes) => `${file} dépasse la limite de ${megabytes} Mo.`,
  notUtf8: (file) => `${file} n’est pas du texte UTF-8. Enregistrez-le de nouveau avec l’encodage UTF-8.`,
  wouldBeTooLarge: (megabytes) => `au-delà de ${megabytes} Mo, il ne pourrait pas être relu.`,
  malformed: (file, cause) => `${file} est mal formé : ${cause}`,
  inFile: (file, message) => `${file} : ${message}`,
  severalSetups: (file) => `${file} contient plusieurs documents YAML, et une mise en place n’en a qu’un.`,
  needsLocale: (locale) =>
    `Pour employer les noms d’une autre langue, ajoutez au fichier le champ « locale » avec la valeur « ${locale} ».`,
  oneOf: (names) => `Choisissez parmi : ${names}.`,
  wholeNumber: (min, max) => `Il faut un nombre entier de ${min} à ${max}.`,
  listening: {
    port: 'le port d’écoute ; 0 en prend un qui est libre',
    host: 'l’adresse d’écoute ; 0.0.0.0 laisse entrer d’autres appareils',
    emptyHost: 'Il faut une adresse, comme 127.0.0.1.',
    portTaken: (port) => `Le port ${port} est occupé. Choisissez-en un autre avec --port.`,
    cannotListen: (host, port, cause) => `Impossible d’écouter sur ${host}, port ${port} : ${cause}`,
    howToStop: 'Ctrl+C arrête le serveur.',
  },
};
