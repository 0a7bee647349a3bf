import type { cliTable as en } from '../en/cli-table.js';

export const cliTable: typeof en = {
  play: {
    about: 'mène une partie dans ce terminal',
    file: 'une mise en place en YAML ou JSON, ou une sauvegarde avec --resume ; sinon, tout vous est demandé',
    resume: 'reprend une partie sauvegardée : par défaut, la dernière partie inachevée de ce dossier',
    save: 'où sauvegarder une nouvelle partie ; le fichier ne doit pas encore exister',
    locale: 'la langue d’une nouvelle partie',
    noTerminal:
      'werewolves play a besoin d’un terminal. Pour jouer une partie depuis un fichier, utilisez werewolves run.',
    nothingToResume: 'Aucun fichier *.save.json de ce dossier ne contient de partie inachevée.',
    taken: (file) => `${file} existe déjà. Reprenez-le avec --resume, ou choisissez un autre nom.`,
    skipped: (reason) => `Une sauvegarde plus récente a été laissée de côté. ${reason}`,
    newGameOnly: '--save et --locale servent à une nouvelle partie, et celle-ci est sauvegardée.',
  },
  run: {
    about: 'joue des scénarios, cartes inconnues puis connues, et vérifie ce qu’ils attendent',
    files: 'des scénarios en YAML, JSON ou JSON Lines',
    noScript: (file) => `${file} ne contient aucun scénario.`,
    line: (file, line) => `${file}, ligne ${line}`,
    script: (place) => `scénario ${place}`,
    withUnknownCards: (failure) => `Cartes inconnues : ${failure}`,
    withKnownCards: (failure) => `Cartes connues : ${failure}`,
    passed: (passed, total) => `Scénarios réussis : ${passed} sur ${total}.`,
    refusedFiles: (count) => `Fichiers impossibles à jouer : ${count}.`,
  },
  log: {
    about: 'raconte une partie sauvegardée',
    save: 'une sauvegarde du terminal ou de l’application web',
    public: 'omet les secrets',
    locale: 'la langue du récit ; par défaut, celle de la partie',
  },
};
