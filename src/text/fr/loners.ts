import type { loners as en } from '../en/loners.js';
import type { Translation } from '../types.js';
import { de } from './elision.js';
import { counted } from './plural.js';

export const loners: Translation<typeof en> = {
  'white-werewolf': {
    name: 'Loup-Garou Blanc',
    aliases: ['Loup Blanc'],
    description:
      'Chasse avec la meute, peut en tuer un membre une nuit sur deux, et ne gagne que s’il est le dernier en vie.',
    lines: {
      'white-werewolf.introduction.wake': {
        say: 'Loup-Garou Blanc, ouvrez les yeux, que je sache qui vous êtes.',
      },
      'white-werewolf.introduction.sleep': { say: 'Loup-Garou Blanc, fermez les yeux.' },
      'white-werewolf.wake': {
        say: 'Une ombre pâle revient sur ses pas. Loup-Garou Blanc, ouvrez les yeux, et désignez l’un des vôtres si vous le voulez.',
      },
      'white-werewolf.attack': {
        note: ({ who }) => `Vers quel membre de la meute pointe le doigt ${de(who)} ?`,
        story: ({ who, targets }) => `${who}, le Loup-Garou Blanc, se retourne contre ${targets}.`,
        passed: ({ who }) => `${who}, le Loup-Garou Blanc, épargne la meute.`,
      },
      'white-werewolf.sleep': { say: 'Loup-Garou Blanc, fermez les yeux.' },
      'win.white-werewolf': {
        say: ({ names }) => `Une seule piste s’éloigne du village. Le Loup-Garou Blanc l’emporte : ${names}.`,
      },
    },
    labels: { 'side.white-werewolf': 'le Loup-Garou Blanc' },
    houseRules: {
      whiteWerewolfEvery: {
        name: 'Nuits entre deux attaques du Loup-Garou Blanc',
        description: 'Il attaque les nuits dont le numéro est un multiple de ce nombre.',
      },
    },
  },
  angel: {
    name: 'Ange',
    description:
      'Gagne seul s’il meurt au plus tard à la deuxième aube. Ensuite, ce n’est plus qu’un villageois.',
    lines: {
      'angel.warning': {
        say: 'Prenez garde à vos premières victimes. Un Ange se cache peut-être parmi vous, et il gagne s’il meurt au plus tard à la deuxième aube.',
      },
      'win.angel': {
        say: ({ names }) =>
          `Une plume blanche descend sur la place. L’Ange a regagné le ciel, et il l’emporte : ${names}.`,
      },
    },
    labels: { 'side.angel': 'l’Ange' },
  },
  piper: {
    name: 'Joueur de Flûte',
    aliases: ['Joueuse de Flûte', 'Flûtiste'],
    description:
      'Charme deux personnes chaque nuit, et gagne seul quand toutes les autres sont sous le charme.',
    lines: {
      'piper.wake': {
        say: 'Un petit air se faufile dans les ruelles. Joueur de Flûte, ouvrez les yeux, et montrez-moi qui vous charmez.',
      },
      'piper.charm': {
        note: ({ who, max }) => `Pour qui joue ${who} ? Choisissez ${counted(max, 'personne')}.`,
        story: ({ who, targets }) => `${who} charme ${targets}.`,
      },
      'piper.sleep': { say: 'Joueur de Flûte, fermez les yeux.' },
      'piper.charmedWake': {
        say: 'Si je vous touche, vous êtes sous le charme. Vous que la flûte a ensorcelés, ouvrez les yeux et regardez-vous.',
      },
      'piper.charmedSleep': { say: 'La musique s’éloigne. Fermez les yeux.' },
      'status.charmed': { story: ({ who }) => `${who} tombe sous le charme.` },
      'win.piper': {
        say: ({ names }) =>
          `Tout le village s’en va en dansant derrière la musique. Le Joueur de Flûte l’emporte : ${names}.`,
      },
    },
    labels: { 'side.piper': 'le Joueur de Flûte', 'status.charmed': 'sous le charme' },
    houseRules: {
      piperCharms: {
        name: 'Charmes du Joueur de Flûte',
        description: 'Le nombre de personnes qu’il charme chaque nuit.',
      },
    },
  },
  'prejudiced-manipulator': {
    name: 'Abominable Sectaire',
    aliases: ['Sectaire'],
    description:
      'La table est partagée en deux groupes connus de tous. Il gagne seul quand tout l’autre groupe est mort.',
    lines: {
      'prejudiced-manipulator.groups': {
        say: ({ names }) =>
          `Une vieille rancune divise ce village. D’un côté : ${names}. De l’autre : tout le reste.`,
      },
      'prejudiced-manipulator.introduction.wake': {
        say: 'Abominable Sectaire, ouvrez les yeux, que je sache qui vous êtes.',
      },
      'prejudiced-manipulator.introduction.sleep': { say: 'Sectaire, fermez les yeux.' },
      'win.prejudiced-manipulator': {
        say: ({ names }) =>
          `Tout un pan du village a disparu, comme quelqu’un l’espérait. L’Abominable Sectaire l’emporte : ${names}.`,
      },
    },
    labels: { 'side.prejudiced-manipulator': 'l’Abominable Sectaire' },
    problems: {
      groups: () =>
        'L’Abominable Sectaire a besoin de deux groupes, dont aucun n’est vide. Donnez les noms de l’un des deux dans « group ».',
    },
  },
};
