import type { design as en } from '../en/design.js';

export const design: typeof en = {
  engine: {
    broken: (file, cause) => `Impossible de charger ${file} : ${cause}`,
    notForBrowsers: (file, imported) =>
      `${file} ne peut pas tourner dans un navigateur, à cause de ${imported}. Il peut importer werewolves-engine, xstate et des modules ES qui se passent de Node.`,
    notAnEngine: (file) =>
      `${file} n’exporte pas de moteur. Terminez-le par : export default createEngine([...listeners, votreCarte]);`,
  },
  chart: {
    about: 'écrit le diagramme d’une machine sur la sortie standard, ou liste les machines',
    machine: 'l’identifiant d’une machine, comme night ou witch',
    format: 'une image, un diagramme Mermaid ou du code pour l’éditeur de Stately',
    unknown: (typed, nearest) =>
      `Il n’y a pas de machine « ${typed} ».${nearest ? ` Vouliez-vous dire ${nearest} ?` : ''} « werewolves chart » les liste toutes.`,
  },
  app: {
    about: 'sert l’application du meneur et les diagrammes',
    out: 'écrit l’application dans un dossier, en fichiers statiques, sans rien servir',
    written: (folder) => `L’application est dans ${folder}. Déposez ce dossier chez un hébergeur en HTTPS.`,
    notOurFolder: (folder) =>
      `${folder} contient des fichiers que « werewolves app » n’a pas écrits. Choisissez un dossier nouveau ou vide.`,
    mistake: 'Impossible de charger vos cartes',
    reloaded: (file) => `${file} est rechargé.`,
    notBuilt: (folder) =>
      `L’application n’est pas construite : ${folder} ne contient aucune page. Lancez d’abord « npm run build ».`,
    serving: (url) => `Mener une partie :    ${url}\nVoir les diagrammes : ${url}charts.html`,
  },
};
