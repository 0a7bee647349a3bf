import type { inspect as en } from '../en/inspect.js';

export const inspect: typeof en = {
  chartOf: (id) => `Le diagramme d’états de ${id}`,
  asks: (question) => `demande ${question}`,
  runs: (actor) => `lance ${actor}`,
  hook: (hook) => `point d’appel ${hook}`,
  inOrder: 'dans l’ordre, chacun si [listens]',
  noListener: 'aucun écouteur',
  anyState: 'dans tout état',
  onEntry: (action) => `entrée / ${action}`,
  onExit: (action) => `sortie / ${action}`,
  otherwise: 'sinon',
  betweenCalls: 'entre deux appels',
  done: 'fini',
  error: 'erreur',
  after: (delay) => `après ${delay}`,
  noWindow: 'L’inspecteur Stately a besoin d’un navigateur. Ailleurs, passez-lui une `window`.',
  blocked:
    'Le navigateur a bloqué la fenêtre de l’inspecteur. Autorisez les fenêtres pour cette page, puis réessayez.',
};
