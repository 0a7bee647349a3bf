import type { table as en } from '../en/table.js';
import type { Translation } from '../types.js';

export const table: Translation<typeof en> = {
  sheriff: {
    name: 'Capitaine',
    description:
      'Élu par le village. Sa voix compte double, il désigne son successeur en mourant, et nomme le Garde Champêtre.',
    lines: {
      'sheriff.elect': {
        say: 'Il faut au village un Capitaine, dont la voix comptera double. Qui se présente, et qui choisissez-vous ?',
        note: 'Indiquez qui remporte l’élection, ou personne pour la remettre à demain.',
        story: ({ targets }) => `Le village élit ${targets}.`,
        passed: () => 'Le village n’élit pas de Capitaine aujourd’hui.',
      },
      'sheriff.tiebreak': {
        say: ({ names }) => `Égalité. ${names}, vous êtes Capitaine : à vous de dire qui doit disparaître.`,
        note: 'Qui le Capitaine désigne-t-il ?',
        story: ({ who, targets }) => `${who} tranche contre ${targets}.`,
      },
      'sheriff.successor': {
        say: ({ names }) =>
          `${names}, l’insigne de Capitaine vous glisse des doigts. Qui le portera désormais ?`,
        note: 'Qui hérite du titre ?',
        story: ({ who, targets }) => `${who} lègue son insigne à ${targets}.`,
      },
    },
    houseRules: {
      sheriff: {
        name: 'Jouer avec un Capitaine',
        description: 'Sans lui, il n’y a pas non plus de Garde Champêtre.',
      },
    },
  },
  'town-crier': {
    name: 'Garde Champêtre',
    description: 'Nommé par le Capitaine. Tient une main de cartes Événement, et peut en jouer une par jour.',
    lines: {
      'town-crier.appoint': {
        say: ({ names }) =>
          `${names}, vous êtes Capitaine : vous pouvez nommer un Garde Champêtre, ou en changer.`,
        note: 'Choisissez le nouveau Garde Champêtre et remettez-lui les cartes, ou personne pour ne rien changer.',
        story: ({ who, targets }) => `${who} nomme ${targets}.`,
        passed: ({ who }) => `${who} ne nomme personne.`,
      },
      'town-crier.play': {
        say: ({ names }) => `${names}, Garde Champêtre, avez-vous un avis à la population ?`,
        note: 'Quelle carte est jouée, s’il y en a une ?',
        story: ({ who, choice }) => `${who} bat le tambour et annonce : ${choice}.`,
        passed: ({ who }) => `${who} n’a rien à annoncer.`,
      },
    },
  },
  whispers: {
    name: 'Chuchotements',
    description:
      'Le meneur fait le tour du village endormi chaque fois que quelqu’un a pu rejoindre la meute.',
    lines: {
      'whispers.pause': {
        say: 'Gardez les yeux fermés, je passe parmi vous. Si je vous touche, vous courez désormais avec les loups-garous.',
        note: ({ about }) => `Faites tout le tour du cercle, et touchez ${about}.`,
      },
      'whispers.swap': {
        note: ({ about }) =>
          `Faites tout le tour du cercle. Touchez ${about}, et remplacez sans bruit sa carte par un Simple Loup-Garou.`,
      },
      'whispers.nobody': {
        note: 'Personne ne répondra : faites tout le tour du cercle, sans toucher personne.',
      },
      'status.untold': {
        story: ({ who }) => `Il reste à prévenir ${who} en secret.`,
        ended: ({ who }) => `Il n’y a plus rien à apprendre à ${who}.`,
      },
    },
    labels: { 'status.untold': 'à prévenir en secret' },
  },
  'event-pile': {
    name: 'Pioche des événements',
    description: 'À partir du deuxième jour, on tire une carte Événement chaque matin.',
    lines: {
      'event.draw': {
        say: 'Que nous réserve ce nouveau jour ? Tirons une carte Événement.',
        note: 'Faites tirer la première carte de la pioche, et indiquez-la. N’en choisissez aucune pour ne pas tirer aujourd’hui.',
        story: ({ choice }) => `On tire la carte ${choice}.`,
        passed: () => 'On ne tire aucune carte Événement.',
      },
    },
  },
};
