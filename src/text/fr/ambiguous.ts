import type { ambiguous as en } from '../en/ambiguous.js';
import type { Translation } from '../types.js';

export const ambiguous: Translation<typeof en> = {
  thief: {
    name: 'Voleur',
    description:
      'La première nuit, peut échanger sa carte contre l’une des deux cartes en réserve. Si ce sont deux loups-garous, il le doit.',
    lines: {
      'thief.wake': {
        say: 'Un loquet se soulève dans le noir. Voleur, ouvrez les yeux, regardez les deux cartes en réserve, et servez-vous si le cœur vous en dit.',
      },
      'thief.take': {
        note: ({ who }) =>
          `Montrez la réserve à ${who}. Quelle carte est prise ? Échangez-la contre celle du Voleur.`,
        story: ({ who, choice }) => `${who} vole la carte ${choice}.`,
        passed: ({ who }) => `${who} ne vole rien.`,
      },
      'thief.sleep': { say: 'Voleur, fermez les yeux.' },
    },
  },
  actor: {
    name: 'Comédien',
    aliases: ['Comédienne', 'Acteur', 'Actrice'],
    description:
      'Chaque nuit, peut emprunter jusqu’à la nuit suivante le pouvoir d’une de ses trois cartes. Chacune ne sert qu’une fois.',
    lines: {
      'actor.wake': {
        say: 'Comédien, ouvrez les yeux. Si vous voulez monter en scène, montrez-moi le rôle que vous tiendrez jusqu’à demain soir.',
      },
      'actor.take': {
        note: ({ who }) =>
          `Montrez à ${who} les rôles qui restent. Lequel est choisi ? La table ne doit pas le savoir.`,
        story: ({ who, choice }) => `${who} choisit un rôle : ${choice}.`,
        passed: ({ who }) => `${who} fait relâche cette nuit.`,
      },
      'actor.sleep': { say: 'Comédien, fermez les yeux, et répondez quand j’appellerai votre rôle.' },
    },
    labels: { 'power.actor.take': 'Rôles' },
    problems: {
      threeCards: () => 'Le Comédien a besoin de trois cartes différentes, dans « actorCards ».',
      notBorrowable: (cards) => `Le Comédien ne peut pas emprunter : ${cards}.`,
      inDeck: (cards) => `Une carte du Comédien ne peut pas être aussi dans le paquet : ${cards}.`,
    },
  },
  'wild-child': {
    name: 'Enfant Sauvage',
    description: 'Choisit un modèle la première nuit. Si ce modèle meurt, il rejoint la meute.',
    lines: {
      'wild-child.wake': {
        say: 'Enfant Sauvage, ouvrez les yeux, et montrez-moi à qui vous rêvez de ressembler.',
      },
      'wild-child.model': {
        note: ({ who }) => `Qui est le modèle choisi par ${who} ?`,
        story: ({ who, targets }) => `${who} prend ${targets} pour modèle.`,
      },
      'wild-child.sleep': { say: 'Enfant Sauvage, fermez les yeux.' },
      'status.model': {
        story: ({ who, targets }) => `${who} restera fidèle au village tant que vivra ${targets}.`,
      },
      'status.turned': { story: ({ who }) => `${who} a perdu son modèle, et rejoint la meute.` },
    },
    labels: { 'status.model': 'a un modèle', 'status.turned': 'a perdu son modèle' },
  },
  'wolf-hound': {
    name: 'Chien-Loup',
    description: 'Choisit la première nuit d’être villageois ou de rejoindre la meute.',
    lines: {
      'wolf-hound.wake': {
        say: 'Chien-Loup, ouvrez les yeux. Pouce levé pour le coin du feu et le village, pouce baissé pour les bois et la meute.',
      },
      'wolf-hound.side': {
        note: ({ who }) => `Quel camp choisit ${who} ?`,
        story: ({ who, choice }) => `${who} choisit son camp : ${choice}.`,
      },
      'wolf-hound.sleep': { say: 'Chien-Loup, fermez les yeux.' },
      'status.gone-wild': { story: ({ who }) => `${who} rejoint la meute.` },
    },
    labels: {
      villagers: 'Le village',
      werewolves: 'Les loups-garous',
      'status.gone-wild': 'a choisi la meute',
    },
  },
  'devoted-servant': {
    name: 'Servante Dévouée',
    aliases: ['Servante'],
    description:
      'Peut se dévoiler pour prendre la carte d’une personne condamnée par le village, avant que quiconque l’ait vue.',
    lines: {
      'devoted-servant.call': {
        say: ({ names }) =>
          `${names}, laissez votre carte cachée un instant. Si une Servante Dévouée veut prendre la relève, qu’elle s’avance maintenant.`,
        note: 'Attendez quelques secondes.',
      },
      'devoted-servant.swap': {
        note: 'Quelqu’un s’avance-t-il avec la carte de la Servante ? Les Amoureux n’en ont pas le droit.',
        story: ({ targets }) => `${targets} s’avance : c’est la Servante Dévouée.`,
        passed: () => 'Aucune Servante ne s’avance.',
      },
      'devoted-servant.trade': {
        say: ({ names }) =>
          `${names}, échangez les deux cartes. Regardez la nouvelle, et ne la montrez à personne.`,
        story: ({ targets }) => `${targets} échange sa carte avec celle de la personne condamnée.`,
      },
    },
  },
};
