import type { newMoon as en } from '../en/new-moon.js';
import type { Line, Translation } from '../types.js';
import { de } from './elision.js';

const takesOver =
  'Rien à faire pour l’instant. La carte vaut pour la prochaine nuit qu’aucune autre n’a prise, et tout vous sera indiqué le moment venu.';
const waitsForVote = 'La carte attend la prochaine mort par vote. Le vote supplémentaire vous sera annoncé.';

const offenders = (offence: string) =>
  ({
    say: `Quiconque a ${offence} ne vote pas aujourd’hui.`,
    note: 'Choisissez toutes les personnes qui ont enfreint la règle, ou aucune.',
    story: ({ targets }) => `On reproche à ${targets} d’avoir ${offence}.`,
    passed: () => `Personne n’a ${offence}.`,
  }) satisfies Line;

const seance = 'Un médium pose une question fermée à la première victime des loups-garous.';
const spiritualismCard = (number: number) => ({ name: `Spiritisme ${number}`, description: seance });

export const newMoon: Translation<typeof en> = {
  'full-moon-rising': {
    name: 'Pleine Lune',
    aliases: ['Nuit de Pleine Lune'],
    description:
      'Le temps d’une nuit, chaque loup-garou regarde une carte, et le Chasseur, la Sorcière et la Voyante attaquent ensemble.',
    lines: {
      'full-moon-rising.played': {
        say: 'Pleine Lune. Le temps d’une nuit, ce sera le monde à l’envers : les loups-garous ne feront que regarder, et le Chasseur, la Sorcière et la Voyante partiront en chasse.',
        note: takesOver,
      },
      'full-moon-rising.packWakes': {
        say: 'La lune est pleine, et les loups-garous n’ont plus faim. Gardez les yeux fermés. Quand je vous touche, réveillez-vous, désignez quelqu’un, voyez sa carte, puis rendormez-vous.',
        note: 'Faites le tour lentement, pour que personne ne puisse compter la meute. Si aucune question ne suit, personne ne répondra.',
      },
      'full-moon-rising.look': {
        note: ({ who }) => `Touchez ${who}. Qui son doigt désigne-t-il ?`,
        story: ({ who, targets }) => `Sous la pleine lune, ${who} sonde ${targets}.`,
      },
      'full-moon-rising.answer': {
        note: ({ who, about, result }) =>
          `Montrez en silence à ${who} la carte ${de(about)} : ${result}. Puis faites-lui signe de se rendormir.`,
        story: ({ who, choice }) => `${who} voit : ${choice}.`,
      },
      'full-moon-rising.huntersWake': {
        say: 'Chasseur, Sorcière et Voyante, si vous êtes parmi nous, la lune vous appelle. Ouvrez les yeux ensemble, et choisissez votre proie.',
      },
      'full-moon-rising.attack': {
        note: ({ who }) =>
          `Yeux ouverts : ${who}. Quelle est la proie ? Faute d’accord, ne choisissez personne.`,
        story: ({ who, targets }) => `Sous la pleine lune, ${targets} subit l’attaque ${de(who)}.`,
        passed: () => 'Sous la pleine lune, personne n’est attaqué.',
      },
      'full-moon-rising.huntersSleep': { say: 'La lune se couche. Tout le monde ferme les yeux.' },
    },
  },
  backfire: {
    name: 'Retour de Flamme',
    description:
      'Le temps d’une nuit, la victime de la meute devient loup-garou si c’est un Simple Villageois. Sinon, elle survit, et un loup-garou meurt.',
    lines: {
      'backfire.played': {
        say: 'Retour de Flamme. Le temps d’une nuit, la morsure des loups-garous tournera mal. Un Simple Villageois deviendra l’un des leurs. Toute autre victime survivra, et le premier loup-garou à sa gauche mourra.',
        note: takesOver,
      },
      'backfire.strike': { story: ({ targets }) => `L’attaque se retourne contre ${targets}.` },
    },
  },
  specter: {
    name: 'Spectre',
    aliases: ['Le Spectre'],
    description:
      'Le temps d’une nuit, la victime de la meute devient loup-garou, et choisit un loup-garou qui meurt à sa place.',
    lines: {
      'specter.played': {
        say: 'Le Spectre. Le temps d’une nuit, la victime des loups-garous se relèvera dans leurs rangs, et choisira lequel d’entre eux meurt à sa place.',
        note: takesOver,
      },
      'specter.wake': {
        say: 'Un spectre rôde. Si je vous touche, vous êtes la proie de cette nuit : ouvrez les yeux. Je vais vous montrer les loups-garous. Désignez celui dont vous prenez la place.',
      },
      'specter.choose': {
        note: ({ who, detail }) => `Montrez la meute à ${who} : ${detail}. Qui doit mourir ?`,
        story: ({ who, targets }) => `${who} prend la place ${de(targets)} dans la meute.`,
      },
      'specter.sleep': { say: 'Le spectre s’évanouit. Fermez les yeux.' },
    },
  },
  miracle: {
    name: 'Miracle',
    description: 'La dernière victime des loups-garous revient à la vie, en Simple Villageois.',
    lines: {
      'miracle.played': {
        say: 'Miracle ! La cloche de l’église sonne toute seule, pour rappeler la dernière victime des loups-garous.',
      },
      'miracle.return': {
        say: ({ names }) =>
          names
            ? `${names} reparaît sur la place, bien en vie, avec désormais la carte Simple Villageois.`
            : 'Mais les loups-garous n’ont tué personne, et la cloche se tait.',
        note: ({ about }) =>
          about
            ? `Donnez à ${about} une carte Simple Villageois. Ni titre, ni amour, ni charme, ni infection ne lui reviennent.`
            : 'La carte est défaussée.',
        story: ({ targets }) => `Un miracle rappelle ${targets}.`,
        passed: () => 'Le miracle ne trouve personne à rappeler.',
      },
    },
  },
  somnambulism: {
    name: 'Somnambulisme',
    description: 'Désormais, on annonce chaque matin ce que la Voyante a vu, sans dire chez qui.',
    lines: {
      'somnambulism.played': {
        say: 'Somnambulisme. La Voyante s’est mise à parler en dormant. Désormais, vous saurez chaque matin ce qu’elle a vu, mais jamais chez qui.',
        note: 'Rien à faire pour l’instant. Le texte vous sera donné chaque matin.',
      },
      'somnambulism.murmur': { story: () => 'La Voyante parle en dormant.' },
      'somnambulism.announce': {
        say: ({ detail }) =>
          `Cette nuit, on a entendu une somnambule murmurer ce qu’elle avait vu : ${detail}.`,
        note: 'Ne dites pas qui elle a sondé.',
        story: ({ choice }) => `Le village entend : ${choice}.`,
      },
    },
  },
  burial: {
    name: 'Enterrement',
    description: 'Désormais, la carte des victimes des loups-garous reste cachée.',
    lines: {
      'burial.played': {
        say: 'Enterrement. Désormais, les victimes des loups-garous sont mises en terre avant le jour, et leur carte avec elles.',
        note: 'Les morts laissent leur carte cachée jusqu’à votre signal. On vous dira lesquelles retourner.',
      },
    },
  },
  executioner: {
    name: 'Bourreau',
    description: 'Le village élit un Bourreau. Désormais, lui seul voit la carte des condamnés.',
    lines: {
      'executioner.played': {
        say: 'Le Bourreau. Le village ne veut plus voir cela. Désormais, une seule personne parmi vous verra la carte de vos condamnés.',
      },
      'executioner.elect': {
        say: 'Qui portera la cagoule ? Élisez votre Bourreau.',
        note: 'Faites voter à main levée, et indiquez qui l’emporte.',
        story: ({ targets }) => `Le village remet la cagoule à ${targets}.`,
      },
      'executioner.look': {
        say: ({ names }) =>
          `${names}, venez voir ce que les autres ne verront pas. Vous leur direz ce qu’il vous plaira.`,
        note: ({ who, about, result }) =>
          `Montrez à ${who}, et à personne d’autre, la carte ${de(about)} : ${result}.`,
        story: ({ who, targets, choice }) => `${who} voit en secret la carte ${de(targets)} : ${choice}.`,
      },
      'executioner.successor': {
        say: ({ names }) => `${names}, qui portera la cagoule après vous ?`,
        note: 'Qui hérite du titre ?',
        story: ({ who, targets }) => `${who} lègue la cagoule à ${targets}.`,
      },
    },
  },
  'double-agent': {
    name: 'Agent Double',
    description:
      'Le premier mort de la partie choisit quelqu’un qui découvre la meute et gagne avec elle, sans se réveiller avec elle.',
    lines: {
      'double-agent.played': {
        say: 'L’Agent Double. Quelqu’un parmi vous va vendre le village. Ce traître connaîtra les loups-garous et gagnera avec eux, sans jamais se réveiller avec eux.',
      },
      'double-agent.sleep': {
        say: ({ names }) =>
          `Tout le monde ferme les yeux. ${names ? `${names}, depuis l’au-delà, désignez le traître.` : 'C’est moi qui choisis le traître.'}`,
      },
      'double-agent.choose': {
        note: ({ who }) =>
          `${who ? `Vers qui pointe le doigt ${de(who)} ?` : 'Choisissez vous-même l’Agent.'} Les membres de la meute sont exclus : faites alors non de la tête.`,
        story: ({ targets }) => `Le choix de l’Agent Double se porte sur ${targets}.`,
      },
      'double-agent.brief': {
        say: 'Si je vous touche, vous êtes l’Agent Double. Ouvrez les yeux, je vais vous montrer les loups-garous.',
        note: ({ who, about }) =>
          who
            ? `Faites tout le tour du cercle, et touchez ${who}. ${about ? `Montrez-lui la meute : ${about}.` : 'Il n’y a plus de meute à lui montrer.'}`
            : 'Personne ne répondra : faites tout le tour du cercle, sans toucher personne.',
      },
      'double-agent.wake': { say: 'Agent Double, fermez les yeux. Et maintenant, tout le monde les ouvre.' },
      'status.double-agent': { story: ({ who }) => `${who} passe dans le camp des loups-garous.` },
    },
    labels: { 'status.double-agent': 'Agent Double' },
  },
  'little-rascal': {
    name: 'Petit Garnement',
    aliases: ['Garnement', 'Petit Polisson'],
    description: 'La personne la plus jeune sort jusqu’au lendemain, puis sa voix compte triple.',
    lines: {
      'little-rascal.played': {
        say: 'Le Petit Garnement. La personne la plus jeune a fait la bêtise de trop. Elle est chassée du village jusqu’à demain, et reviendra avec une voix qui compte triple.',
      },
      'little-rascal.choose': {
        say: 'Parmi les vivants, qui est la personne la plus jeune ?',
        note: 'Indiquez-la. Elle quitte la pièce jusqu’au début du jour suivant : d’ici là, elle n’agit pas et on ne peut pas la choisir.',
        story: ({ targets }) => `Le village met ${targets} à la porte, comme Petit Garnement.`,
      },
      'little-rascal.return': {
        say: ({ names }) => `${names} est de retour, un peu plus sage, avec une voix qui compte triple.`,
        note: ({ about }) => `Faites revenir ${about} dans la pièce.`,
      },
      'status.rascal': { story: ({ who }) => `À son retour, la voix ${de(who)} comptera triple.` },
    },
    labels: { 'status.rascal': 'Petit Garnement' },
  },
  punishment: {
    name: 'Châtiment',
    description:
      'Le dernier mort désigne quelqu’un, qui meurt à moins que deux personnes ne s’en portent garantes.',
    lines: {
      'punishment.played': {
        say: 'Châtiment. Les morts réclament une vie, et seule la parole de deux amis pourra la sauver.',
      },
      'punishment.target': {
        say: ({ names }) =>
          names
            ? `${names}, depuis l’au-delà, dites-nous qui mérite le châtiment.`
            : 'Personne n’est encore mort : c’est donc moi qui dirai qui mérite le châtiment.',
        note: 'Quel nom est prononcé ?',
        story: ({ targets }) => `Le châtiment menace ${targets}.`,
      },
      'punishment.vouched': {
        say: ({ names }) => `Se trouvera-t-il deux personnes pour répondre ${de(names)} ?`,
        note: ({ about }) =>
          `Au moins deux personnes se sont-elles portées garantes ? Sinon, ${about} meurt, et la journée continue.`,
        story: ({ choice }) => `Deux personnes se sont-elles portées garantes ? ${choice}.`,
      },
    },
  },
  nightmare: {
    name: 'Cauchemar',
    description:
      'Pas de débat aujourd’hui. On accuse à tour de rôle, en partant de la gauche du dernier mort.',
    lines: {
      'nightmare.played': {
        say: 'Cauchemar. Tout le village s’est réveillé en hurlant, et personne n’est en état de discuter. Pas de débat aujourd’hui : vous accuserez à tour de rôle.',
        note: 'Ne laissez personne discuter. Au vote, comptez les accusations comme des voix.',
      },
    },
  },
  influences: {
    name: 'Influences',
    description:
      'Le premier vote du jour se fait à tour de rôle, à partir d’une personne choisie par le dernier mort.',
    lines: {
      'influences.played': {
        say: 'Influences. Aujourd’hui, vous voterez à tour de rôle, en voyant ce que les autres ont fait avant vous.',
        note: 'Le débat a lieu d’abord, comme d’habitude.',
      },
    },
  },
  'great-distrust': {
    name: 'Grande Méfiance',
    aliases: ['Grande Défiance', 'Méfiance'],
    description: 'Au lieu de voter aujourd’hui, tout le monde désigne trois amis. Qui n’a pas d’ami meurt.',
    lines: {
      'great-distrust.played': {
        say: 'La Grande Méfiance. Pas de vote aujourd’hui. Tout le monde désignera trois amis, et qui n’est l’ami de personne mourra.',
      },
      'great-distrust.friendless': {
        say: 'À trois, désignez vos trois amis, des deux mains et d’un pied. Un, deux, trois !',
        note: 'Choisissez toutes les personnes que nul ne désigne, ou aucune. Elles meurent ensemble.',
        story: ({ targets }) => `Personne ne compte ${targets} parmi ses amis.`,
        passed: () => 'Tout le monde a un ami.',
      },
    },
  },
  'crowd-mood': {
    name: 'L’humeur de la foule',
    description: 'Enthousiasme et Mécontentement : la prochaine mort par vote peut valoir un vote de plus.',
    cards: {
      enthusiasm: {
        name: 'Enthousiasme',
        description: 'Si la prochaine personne condamnée est un loup-garou, le village revote.',
      },
      dissatisfaction: {
        name: 'Mécontentement',
        description: 'Si la prochaine personne condamnée n’est pas un loup-garou, le village revote.',
      },
    },
    lines: {
      'enthusiasm.played': {
        say: 'Enthousiasme. Si la prochaine personne que vous condamnez est un loup-garou, vous revoterez aussitôt.',
        note: waitsForVote,
      },
      'dissatisfaction.played': {
        say: 'Mécontentement. Si la prochaine personne que vous condamnez n’est pas un loup-garou, vous revoterez aussitôt.',
        note: waitsForVote,
      },
    },
  },
  'debate-rules': {
    name: 'Règles du débat',
    description:
      'Ni Moi Ni Loup, Éclipse et Bonnes Manières : qui enfreint la règle ne vote pas aujourd’hui.',
    cards: {
      'not-me-nor-wolf': {
        name: 'Ni Moi Ni Loup',
        description: 'Qui dit « moi » ou « loup » pendant le débat ne vote pas aujourd’hui.',
      },
      eclipse: {
        name: 'Éclipse',
        description: 'Le débat du jour se tient dos au cercle. Qui se retourne ne vote pas aujourd’hui.',
      },
      'good-manners': {
        name: 'Bonnes Manières',
        description: 'On parle à tour de rôle. Qui coupe la parole ne vote pas aujourd’hui.',
      },
    },
    lines: {
      'not-me-nor-wolf.played': {
        say: 'Ni Moi Ni Loup. Pendant le débat d’aujourd’hui, deux mots sont interdits : « moi » et « loup ». Que l’un d’eux vous échappe, et vous perdez votre voix.',
        note: 'Tendez l’oreille, et retenez qui se trahit. On vous le demandera après le débat.',
      },
      'eclipse.played': {
        say: 'Éclipse. Le soleil s’éteint. Tournez le dos au cercle pour le débat d’aujourd’hui. Un regard en arrière, et vous perdez votre voix.',
        note: 'Ouvrez l’œil, et retenez qui se retourne. On vous le demandera après le débat, quand le cercle pourra se reformer.',
      },
      'good-manners.played': {
        say: 'Bonnes Manières. Pendant le débat d’aujourd’hui, on parle à tour de rôle. Coupez la parole, et vous perdez votre voix.',
        note: 'Donnez la parole dans le sens des aiguilles d’une montre, et retenez qui la coupe. On vous le demandera après le débat.',
      },
      'not-me-nor-wolf.offenders': offenders('prononcé un mot interdit'),
      'eclipse.offenders': offenders('regardé en arrière'),
      'good-manners.offenders': offenders('coupé la parole'),
      'status.offender': { story: ({ who }) => `${who} perd sa voix pour aujourd’hui.` },
    },
    labels: { 'status.offender': 'pas de vote aujourd’hui' },
  },
  spiritualism: {
    name: 'Spiritisme',
    description: seance,
    cards: {
      'spiritualism-1': spiritualismCard(1),
      'spiritualism-2': spiritualismCard(2),
      'spiritualism-3': spiritualismCard(3),
      'spiritualism-4': spiritualismCard(4),
      'spiritualism-5': spiritualismCard(5),
    },
    lines: {
      'spiritualism.played': {
        say: ({ detail }) =>
          `${detail}. Donnez-vous la main, et laissez baisser la chandelle. Nous allons invoquer la première victime des loups-garous.`,
        note: 'Gardez la carte imprimée sous la main : ses quatre questions y figurent.',
      },
      'spiritualism.silence': {
        say: 'Aucun esprit ne vient, car les loups-garous n’ont tué personne. La carte est défaussée.',
      },
      'spiritualism.summon': { story: ({ targets }) => `On invoque l’esprit ${de(targets)}.` },
      'spiritualism.question': {
        say: ({ names, detail }) =>
          `${detail ? `${detail}, vous êtes notre médium.` : 'Choisissez un médium parmi vous.'} Prenez la carte, et posez l’une de ses questions à l’esprit ${de(names)}.`,
        note: 'Quelle question est posée ? Comptez-les depuis le haut de la carte imprimée.',
        story: ({ choice }) => `Le médium demande : ${choice}.`,
      },
      'spiritualism.answer': {
        say: ({ names }) => `Esprit ${de(names)}, répondez d’un seul mot : oui, ou non.`,
        note: 'Quelle est la réponse ?',
        story: ({ who, choice }) => `L’esprit ${de(who)} répond : ${choice}.`,
      },
    },
    labels: {
      1: 'Question 1',
      2: 'Question 2',
      3: 'Question 3',
      4: 'Question 4',
      other: 'Une autre question',
    },
  },
};
