import type { design as en } from '../en/design.js';

export const design: typeof en = {
  engine: {
    option: 'utilise vos cartes : un module JavaScript qui exporte par défaut un résultat de createEngine',
    broken: (file, cause) => `Impossible de charger ${file} : ${cause}`,
    notAnEngine: (file) =>
      `${file} n’exporte pas de moteur. Terminez-le par : export default createEngine([...listeners, votreCarte]);`,
  },
  chart: {
    about: 'écrit le diagramme d’une machine sur la sortie standard, ou liste les machines',
    machine: 'l’identifiant d’une machine, comme night ou witch',
    format: 'une image, un diagramme Mermaid ou du code pour l’éditeur de Stately',
    unknown: (typed, nearest) =>
      `Il n’y a pas de machine « ${typed} ». Vouliez-vous dire ${nearest} ? « werewolves chart » les liste toutes.`,
  },
  app: {
    about: 'sert l’application du meneur et les diagrammes',
    port: 'le port d’écoute ; 0 en prend un qui est libre',
    host: 'l’adresse d’écoute ; 0.0.0.0 laisse entrer d’autres appareils',
    emptyHost: 'Il faut une adresse, comme 127.0.0.1.',
    notBuilt: (folder) =>
      `L’application n’est pas construite : ${folder} ne contient aucune page. Lancez d’abord « npm run build ».`,
    portTaken: (port) => `Le port ${port} est occupé. Choisissez-en un autre avec --port.`,
    cannotListen: (host, port, cause) => `Impossible d’écouter sur ${host}, port ${port} : ${cause}`,
    serving: (url) => `Mener une partie :    ${url}\nVoir les diagrammes : ${url}charts.html`,
    howToStop: 'Ctrl+C arrête le serveur.',
  },
};
