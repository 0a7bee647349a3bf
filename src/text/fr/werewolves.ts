import type { werewolves as en } from '../en/werewolves.js';
import type { Translation } from '../types.js';
import { de } from './elision.js';

export const werewolves: Translation<typeof en> = {
  'simple-werewolf': {
    name: 'Simple Loup-Garou',
    aliases: ['Loup-Garou', 'Loups-Garous', 'Loup', 'Loups', 'LG'],
    description:
      'Se réveille chaque nuit avec la meute pour choisir une victime, et se fond le jour parmi les villageois.',
    lines: {
      'simple-werewolf.wake': {
        say: 'Quelque chose remue dans les bois. Loups-Garous, ouvrez les yeux, cherchez-vous du regard, et choisissez votre proie en silence.',
      },
      'werewolves.attack': {
        note: 'Qui la meute désigne-t-elle ? Faute d’accord, ne choisissez personne.',
        story: ({ targets }) => `La meute se jette sur ${targets}.`,
        passed: () => 'La meute ne s’accorde sur aucune victime.',
      },
      'simple-werewolf.sleep': { say: 'Loups-Garous, regagnez votre tanière et fermez les yeux.' },
      'win.werewolves': {
        say: ({ names }) =>
          `Un long hurlement monte au-dessus des toits. Les loups-garous l’emportent : ${names}.`,
      },
    },
    labels: {
      'side.werewolves': 'les loups-garous',
      'cause.werewolf-attack': 'une attaque de loup-garou',
      'werewolvesWin.parity': 'Dès qu’ils sont aussi nombreux que les villageois',
      'werewolvesWin.last-standing': 'Quand il ne reste qu’eux',
    },
    houseRules: {
      werewolvesWin: {
        name: 'Victoire des loups-garous',
        description: 'Jusqu’où les loups-garous doivent aller pour gagner.',
      },
    },
  },
  'big-bad-wolf': {
    name: 'Grand Méchant Loup',
    description:
      'Un loup-garou qui fait une seconde victime chaque nuit, tant qu’aucun membre de la meute n’est mort.',
    lines: {
      'big-bad-wolf.introduction.wake': {
        say: 'Grand Méchant Loup, ouvrez les yeux, que je sache qui vous êtes.',
      },
      'big-bad-wolf.introduction.sleep': { say: 'Grand Méchant Loup, fermez les yeux.' },
      'big-bad-wolf.wake': {
        say: 'Il est une faim que rien n’apaise. Grand Méchant Loup, ouvrez les yeux, et désignez une seconde proie si vous le pouvez.',
      },
      'big-bad-wolf.attack': {
        note: ({ who }) => `Vers qui pointe le doigt ${de(who)} ?`,
        story: ({ who, targets }) => `${who}, le Grand Méchant Loup, se jette sur ${targets}.`,
        passed: ({ who }) => `${who}, le Grand Méchant Loup, ne fait pas de seconde victime.`,
      },
      'big-bad-wolf.sleep': { say: 'Grand Méchant Loup, fermez les yeux.' },
    },
    houseRules: {
      bigBadWolfLosesPower: {
        name: 'Le Grand Méchant Loup perd son pouvoir',
        description: 'Sa seconde attaque cesse dès qu’un membre de la meute meurt.',
      },
    },
  },
  'accursed-wolf-father': {
    name: 'Infect Père des Loups',
    aliases: ['Père des Loups', 'Infect Père'],
    description:
      'Un loup-garou qui, une fois par partie, fait entrer la victime dans la meute au lieu de la tuer.',
    lines: {
      'accursed-wolf-father.introduction.wake': {
        say: 'Infect Père des Loups, ouvrez les yeux, que je sache qui vous êtes.',
      },
      'accursed-wolf-father.introduction.sleep': { say: 'Père des Loups, fermez les yeux.' },
      'accursed-wolf-father.wake': {
        say: 'Infect Père des Loups, ouvrez les yeux. Levez la main si la morsure de cette nuit doit transmettre votre malédiction.',
      },
      'accursed-wolf-father.infect': {
        note: ({ who, detail }) => `Choisissez ${detail} si vous voyez ${who} lever la main.`,
        story: ({ who, targets }) => `${who} tente d’infecter ${targets}.`,
        passed: ({ who }) => `${who} garde sa malédiction pour une autre nuit.`,
      },
      'accursed-wolf-father.sleep': { say: 'Père des Loups, fermez les yeux.' },
      'status.infected': { story: ({ who }) => `L’infection gagne ${who}, qui rejoint la meute.` },
    },
    labels: { 'status.infected': 'infection', 'power.accursed-wolf-father.infect': 'Infection' },
  },
};
