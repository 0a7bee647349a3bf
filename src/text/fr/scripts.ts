import type { scripts as en } from '../en/scripts.js';

export const scripts: typeof en = {
  notAScript: 'Un scénario est un objet avec « seats » et « phases ».',
  unknownField: (field) => `Un scénario n’a pas de champ « ${field} ».`,
  malformed: (place) => `Le scénario est mal formé, à ${place}.`,
  repeatedKey: (key, line) => `Les clés doivent être uniques, et « ${key} » revient à la ligne ${line}.`,
  notAList: (place) => `Le scénario demande une liste entre crochets, à ${place}.`,
  wrongPhase: (phase) =>
    `Les phases alternent, à partir d’une nuit : celle-ci doit avoir « ${phase} », et rien d’autre.`,
  knownDiffers: (name) => `« known » et « seats » donnent à ${name} des cartes différentes.`,
  night: (turn) => `Nuit ${turn}`,
  day: (turn) => `Jour ${turn}`,
  unknownQuestion: (key) => `Il n’y a pas de question « ${key} ».`,
  unknownPlayer: (name) => `Personne ne s’appelle « ${name} ».`,
  unanswered: (key) => `« ${key} » est demandé, et le scénario n’y répond pas.`,
  refused: (key, reason) => `La réponse à « ${key} » est refusée. ${reason}`,
  neverAsked: (key) => `« ${key} » a une réponse, mais n’a jamais été demandé.`,
  neverCame: (place) => `« ${place} » porte sur une étape qui n’a pas eu lieu.`,
  neverReached: 'La partie s’est terminée avant cette phase.',
  differs: (what, expected, actual) => `${what} : attendu ${expected}, obtenu ${actual}.`,
  nothing: 'rien',
};
