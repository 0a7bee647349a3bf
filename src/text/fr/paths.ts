import type { paths as en } from '../en/paths.js';
import { counted } from './plural.js';

export const paths: typeof en = {
  about: 'écrire des scénarios qui couvrent les transitions qu’un jeu de cartes peut atteindre',
  setup: 'un fichier de mise en place, en YAML ou en JSON',
  out: 'le fichier à écrire, en JSON Lines',
  limit: 'le nombre maximal de réponses à essayer',
  wrote: (count, file) => `${counted(count, 'scénario écrit', 'scénarios écrits')} dans ${file}.`,
  coverage: (covered, all, percent) =>
    `Couverture : ${covered} des ${all} transitions en jeu (${percent} %).`,
  stopped: (limit, left) =>
    `La recherche s’est arrêtée à sa limite de ${limit} ; augmentez-la avec --limit. Transitions restantes (${left}) :`,
  outOfReach: (left) =>
    `La recherche est allée à son terme. Elle n’a pas atteint le reste (${left}) avec ces cartes et ces règles maison :`,
};
