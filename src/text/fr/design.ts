import type { design as en } from '../en/design.js';

export const design: typeof en = {
  engine: {
    option: 'utilise vos cartes : un module JavaScript qui exporte par défaut un résultat de createEngine',
    broken: (file, cause) => `Impossible de charger ${file} : ${cause}`,
    notAnEngine: (file) =>
      `${file} n’exporte pas de moteur. Terminez-le par : export default createEngine([...listeners, votreCarte]);`,
  },
};
