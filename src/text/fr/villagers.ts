import type { villagers as en } from '../en/villagers.js';
import type { Translation } from '../types.js';
import { de } from './elision.js';

const siblingsWakeEvery = {
  name: 'Nuits entre deux réunions de famille',
  description:
    'Les Sœurs et les Frères se réveillent la première nuit, puis à cet intervalle. Avec 0, la première nuit seulement.',
};

export const villagers: Translation<typeof en> = {
  'simple-villager': {
    name: 'Simple Villageois',
    aliases: ['Villageois', 'Villageoise', 'Simple Villageoise', 'Simples Villageois', 'SV'],
    description: 'N’a d’autre pouvoir que sa parole et son vote.',
    lines: {
      'win.villagers': {
        say: ({ names }) =>
          `Le dernier hurlement s’est tu, et l’on ne ferme plus les portes. Le village l’emporte : ${names}.`,
      },
    },
    labels: { 'side.villagers': 'le village' },
  },
  'villager-villager': {
    name: 'Villageois-Villageois',
    description: 'Un villageois dont toute la table connaît la carte dès le début.',
    lines: {
      'villager-villager.call': {
        say: 'Une carte porte un villageois sur ses deux faces. Si c’est la vôtre, montrez-la à tout le monde.',
      },
      'villager-villager.shown': {
        say: ({ names }) =>
          names ? `${names} n’a rien à cacher.` : 'Personne ne l’a : cette carte n’a pas été distribuée.',
      },
    },
  },
  seer: {
    name: 'Voyante',
    aliases: ['Voyant'],
    description: 'Regarde chaque nuit la carte de quelqu’un.',
    lines: {
      'seer.wake': {
        say: 'Un cristal luit derrière un volet. Voyante, ouvrez les yeux, et montrez-moi de qui vous voulez percer le secret.',
      },
      'seer.look': {
        note: ({ who }) => `Vers qui pointe le doigt ${de(who)} ?`,
        story: ({ who, targets }) => `${who} sonde ${targets}.`,
      },
      'seer.answer': {
        note: ({ who, about, result }) => `Montrez en silence à ${who} la réponse pour ${about} : ${result}.`,
        story: ({ who, choice }) => `${who} voit : ${choice}.`,
      },
      'seer.sleep': { say: 'Le cristal se trouble. Voyante, fermez les yeux.' },
    },
    labels: { 'seerSees.card': 'La carte', 'seerSees.side': 'Seulement si c’est un loup-garou' },
    houseRules: {
      seerSees: { name: 'La Voyante voit', description: 'Ce que la Voyante apprend sur quelqu’un.' },
    },
  },
  witch: {
    name: 'Sorcière',
    description: 'A deux potions pour toute la partie : l’une sauve une victime de la nuit, l’autre tue.',
    lines: {
      'witch.wake': {
        say: 'Un chaudron bouillonne. Sorcière, ouvrez les yeux. Si je vous montre une victime, levez le pouce pour la guérir. Pour verser votre poison, désignez quelqu’un.',
      },
      'witch.heal': {
        note: ({ who, detail }) => `Montrez ${detail} du doigt. À qui va la potion de guérison ${de(who)} ?`,
        story: ({ who, targets }) => `${who} donne sa potion de guérison à ${targets}.`,
        passed: ({ who }) => `${who} garde sa potion de guérison.`,
      },
      'witch.poison': {
        note: ({ who }) => `À qui va le poison ${de(who)} ?`,
        story: ({ who, targets }) => `${who} empoisonne ${targets}.`,
        passed: ({ who }) => `${who} garde son poison.`,
      },
      'witch.sleep': { say: 'Le feu baisse sous le chaudron. Sorcière, fermez les yeux.' },
    },
    labels: {
      'cause.poison': 'le poison',
      'power.witch.heal': 'Potion de guérison',
      'power.witch.poison': 'Poison',
    },
    houseRules: {
      witchHealsSelf: {
        name: 'La Sorcière peut se guérir',
        description: 'Attaquée, elle peut boire sa propre potion.',
      },
      witchUsesBothPotions: {
        name: 'Deux potions la même nuit',
        description: 'La Sorcière peut empoisonner la nuit où elle guérit.',
      },
    },
  },
  hunter: {
    name: 'Chasseur',
    description: 'En mourant, abat la personne de son choix.',
    lines: {
      'hunter.aim': { story: ({ targets }) => `Il reste une cartouche à ${targets}.` },
      'hunter.shoot': {
        say: ({ names }) =>
          `Dans un dernier souffle, ${names} empoigne un fusil. Qui emportez-vous dans la tombe ?`,
        note: ({ who }) => `Sur qui tire ${who} ?`,
        story: ({ who, targets }) => `${who} tire sur ${targets}.`,
      },
      'death.hunter-shot': {
        say: ({ names }) => `Un coup de feu claque sur la place, et ${names} s’écroule.`,
      },
    },
    labels: { 'cause.hunter-shot': 'un coup de fusil' },
  },
  cupid: {
    name: 'Cupidon',
    description: 'La première nuit, unit deux Amoureux. Si l’un meurt, l’autre le suit.',
    lines: {
      'cupid.wake': { say: 'Cupidon, ouvrez les yeux, tendez votre arc, et désignez deux cœurs.' },
      'cupid.link': {
        note: ({ who }) => `Quelles sont les deux personnes choisies par ${who} ?`,
        story: ({ who, targets }) => `${who} décoche une flèche sur ${targets}.`,
      },
      'cupid.sleep': { say: 'Cupidon, fermez les yeux.' },
      'cupid.loversWake': {
        say: 'Je passe parmi vous. Si je vous touche, la flèche est pour vous : ouvrez les yeux, et voyez pour qui vous donneriez votre vie.',
      },
      'cupid.loversSleep': { say: 'Amoureux, fermez les yeux.' },
      'status.lover': { story: ({ who, targets }) => `${who} s’éprend ${de(targets)}.` },
      'death.heartbreak': {
        say: ({ names }) =>
          `Un cri déchire le silence. ${names} ne peut vivre sans son amour, et meurt de chagrin.`,
      },
      'win.lovers': {
        say: ({ names }) =>
          `Deux silhouettes quittent le village désert, main dans la main. Les Amoureux l’emportent : ${names}.`,
      },
    },
    labels: {
      'side.lovers': 'les Amoureux',
      'cause.heartbreak': 'un chagrin d’amour',
      'status.lover': 'en couple',
    },
  },
  'little-girl': {
    name: 'Petite Fille',
    description: 'Peut épier les loups-garous pendant leur réveil. Le Salvateur ne peut pas la protéger.',
    lines: {
      'little-girl.introduction.wake': {
        say: 'Petite Fille, ouvrez les yeux, que je sache qui vous êtes. Quand les loups-garous seront debout, vous pourrez les épier, si vous l’osez.',
      },
      'little-girl.introduction.sleep': { say: 'Petite Fille, fermez les yeux.' },
      'little-girl.caught': {
        note: ({ who }) =>
          `La meute a-t-elle surpris ${who} en train d’épier ? Si oui, c’est sa nouvelle victime.`,
        story: ({ who, choice }) => `La meute a-t-elle surpris ${who} en train d’épier ? ${choice}.`,
      },
    },
    houseRules: {
      littleGirlCanBeCaught: {
        name: 'La Petite Fille peut se faire prendre',
        description: 'Surprise à épier, elle devient la victime de la meute.',
      },
      defenderProtectsLittleGirl: {
        name: 'Le Salvateur protège la Petite Fille',
        description: 'Sa protection vaut aussi pour elle.',
      },
    },
  },
  defender: {
    name: 'Salvateur',
    aliases: ['Salvatrice', 'Protecteur'],
    description:
      'Protège chaque nuit quelqu’un des loups-garous, mais jamais la même personne deux nuits de suite.',
    lines: {
      'defender.wake': {
        say: 'Salvateur, ouvrez les yeux, et montrez-moi la porte que vous garderez cette nuit.',
      },
      'defender.protect': {
        note: ({ who }) => `Sur qui veille ${who} ?`,
        story: ({ who, targets }) => `${who} protège ${targets}.`,
      },
      'defender.sleep': { say: 'Salvateur, fermez les yeux.' },
    },
    houseRules: {
      defenderStopsInfection: {
        name: 'Le Salvateur arrête l’infection',
        description: 'Sinon, il n’arrête que les attaques.',
      },
      defenderMayRepeat: {
        name: 'Le Salvateur peut se répéter',
        description: 'Il peut protéger la même personne deux nuits de suite.',
      },
    },
  },
  elder: {
    name: 'Ancien',
    aliases: ['Ancienne', 'Ancien du Village'],
    description:
      'Survit à la première attaque des loups-garous. Si le village le condamne, les villageois perdent leurs pouvoirs.',
    lines: {
      'elder.introduction.wake': { say: 'Ancien, ouvrez les yeux, que je sache qui vous êtes.' },
      'elder.introduction.sleep': { say: 'Ancien, fermez les yeux.' },
      'elder.survive': { story: ({ who }) => `${who} y laisse une vie, mais survit.` },
      'elder.revenge': {
        say: 'Le village vient de tuer sa propre mémoire, et le savoir d’autrefois descend dans la tombe. Désormais, aucun villageois n’a plus de pouvoir.',
      },
      'status.powers-lost': { story: () => 'Le village perd ses pouvoirs.' },
    },
    labels: {
      'status.powers-lost': 'pouvoirs perdus',
      'power.elder.survive': 'Vies supplémentaires',
      'elderRevenge.vote': 'Quand le village le condamne',
      'elderRevenge.village': 'Quand il est condamné, empoisonné ou abattu',
      'elderRevenge.never': 'Jamais',
    },
    houseRules: {
      elderExtraLives: {
        name: 'Vies supplémentaires de l’Ancien',
        description: 'Le nombre d’attaques auxquelles il survit.',
      },
      elderRevenge: {
        name: 'Vengeance de l’Ancien',
        description: 'Les cas où sa mort coûte au village ses pouvoirs.',
      },
    },
  },
  scapegoat: {
    name: 'Bouc Émissaire',
    aliases: ['Bouc'],
    description: 'Meurt en cas d’égalité des voix, et choisit qui ne votera pas le lendemain.',
    lines: {
      'scapegoat.call': {
        say: 'Égalité, et il faut bien que quelqu’un paie. Si le Bouc Émissaire est parmi nous, qu’il s’avance.',
        note: 'Le Bouc Émissaire n’a pas le choix.',
      },
      'death.scapegoat': {
        say: ({ names }) =>
          `Ce sont toujours les mêmes qui paient. ${names} meurt pour les querelles du village.`,
      },
      'scapegoat.ban': {
        say: ({ names }) => `${names}, à vous le dernier mot. Qui n’aura pas le droit de voter demain ?`,
        note: 'Choisissez autant de personnes qu’il le faut, ou aucune.',
        story: ({ who, targets }) => `${who} prive ${targets} du vote de demain.`,
        passed: ({ who }) => `${who} ne prive personne de vote.`,
      },
      'status.banned': { story: ({ who }) => `${who} ne votera pas demain.` },
    },
    labels: { 'cause.scapegoat': 'le prix d’une égalité', 'status.banned': 'interdiction de voter' },
  },
  'village-idiot': {
    name: 'Idiot du Village',
    aliases: ['Idiot', 'Idiote', 'Idiote du Village'],
    description: 'Est gracié la première fois que le village le condamne, et ne vote plus jamais.',
    lines: {
      'village-idiot.pardon': {
        say: ({ names }) =>
          `Attendez ! ${names} n’est que l’Idiot du Village. Personne n’a le cœur à cela : vous vivrez, mais vous ne voterez plus jamais.`,
        story: ({ targets }) => `Le village gracie ${targets}, son Idiot.`,
      },
      'death.elder-revenge': {
        say: ({ names }) =>
          `Plus personne ne plaide pour ${names}, et sa grâce est oubliée. ${names} meurt à son tour.`,
      },
      'status.pardoned': { story: ({ who }) => `${who} ne votera plus jamais.` },
    },
    labels: { 'cause.elder-revenge': 'la vengeance de l’Ancien', 'status.pardoned': 'grâce obtenue' },
    houseRules: {
      idiotDiesWithElder: {
        name: 'L’Idiot meurt avec l’Ancien',
        description: 'Un Idiot gracié meurt quand le village perd ses pouvoirs.',
      },
    },
  },
  'two-sisters': {
    name: 'Deux Sœurs',
    aliases: ['Sœur', 'Sœurs'],
    description: 'Deux villageoises qui se connaissent, et se retrouvent une nuit sur deux.',
    lines: {
      'two-sisters.wake': {
        say: 'Sœurs, ouvrez les yeux, retrouvez-vous, et dites-vous tout sans un bruit.',
      },
      'two-sisters.sleep': { say: 'Sœurs, fermez les yeux.' },
    },
    houseRules: { siblingsWakeEvery },
  },
  'three-brothers': {
    name: 'Trois Frères',
    aliases: ['Frère', 'Frères'],
    description: 'Trois villageois qui se connaissent, et se retrouvent une nuit sur deux.',
    lines: {
      'three-brothers.wake': {
        say: 'Frères, ouvrez les yeux, retrouvez-vous, et tenez conseil sans un bruit.',
      },
      'three-brothers.sleep': { say: 'Frères, fermez les yeux.' },
    },
    houseRules: { siblingsWakeEvery },
  },
  fox: {
    name: 'Renard',
    description:
      'Apprend chaque nuit si un loup-garou se cache parmi trois voisins. S’il n’y en a aucun, il perd son pouvoir.',
    lines: {
      'fox.wake': {
        say: 'Renard, ouvrez les yeux. Désignez quelqu’un si vous le voulez : je hocherai la tête si cela sent le loup, là ou juste à côté.',
      },
      'fox.sniff': {
        note: ({ who }) => `Vers qui pointe le doigt ${de(who)} ?`,
        story: ({ who, targets }) => `${who} vient flairer autour ${de(targets)}.`,
        passed: ({ who }) => `${who} reste au terrier.`,
      },
      'fox.answer': {
        note: ({ about, result }) =>
          `Autour ${de(about)} : ${result}. Faites oui de la tête s’il y a un loup-garou, non s’il n’y en a pas.`,
        story: ({ who, choice }) => `${who} flaire : ${choice}.`,
      },
      'fox.sleep': { say: 'Renard, roulez-vous en boule et fermez les yeux.' },
    },
    labels: { 'power.fox.sniff': 'Flair' },
    houseRules: {
      foxLosesPower: {
        name: 'Le Renard perd son pouvoir',
        description: 'Après une nuit où il ne trouve aucun loup-garou.',
      },
    },
  },
  'bear-tamer': {
    name: 'Montreur d’Ours',
    aliases: ['Montreuse d’Ours', 'Montreur', 'Ours'],
    description:
      'Son ours grogne le matin quand un loup-garou est assis à côté de lui, ou qu’il en est un lui-même.',
    lines: {
      'bear-tamer.introduction.wake': {
        say: 'Montreur d’Ours, ouvrez les yeux, que je sache qui vous êtes.',
      },
      'bear-tamer.introduction.sleep': { say: 'Montreur d’Ours, fermez les yeux.' },
      'bear-tamer.growl': {
        say: 'Quelque part, une chaîne cliquette, et l’ours se met à grogner. Il sent un loup-garou tout près.',
        note: 'Ne regardez personne en particulier.',
        story: () => 'L’ours grogne.',
      },
    },
  },
  'stuttering-judge': {
    name: 'Juge Bègue',
    aliases: ['Juge'],
    description:
      'Une fois par partie, adresse au meneur un signe secret qui déclenche un second vote le jour même.',
    lines: {
      'stuttering-judge.wake': {
        say: 'Juge Bègue, ouvrez les yeux, et montrez-moi le signe par lequel vous réclamerez un second vote.',
      },
      'stuttering-judge.sleep': { say: 'Juge, fermez les yeux.' },
      'stuttering-judge.signal': {
        note: ({ who }) => `Avez-vous vu ${who} faire le signe du Juge pendant le vote ? N’en dites rien.`,
        story: ({ who, choice }) => `A-t-on vu ${who} faire le signe du Juge ? ${choice}.`,
      },
    },
    labels: { 'power.stuttering-judge.signal': 'Signes' },
    houseRules: {
      judgeSignals: {
        name: 'Signes du Juge',
        description:
          'Le nombre de votes supplémentaires qu’il peut réclamer dans une partie, à raison d’un par jour.',
      },
    },
  },
  'knight-with-rusty-sword': {
    name: 'Chevalier à l’Épée Rouillée',
    aliases: ['Chevalier'],
    description: 'Si les loups-garous le tuent, le premier loup-garou à sa gauche meurt à l’aube suivante.',
    lines: { 'status.doomed': { story: ({ who }) => `${who} s’entaille sur l’épée rouillée.` } },
    labels: { 'cause.rusty-sword': 'l’épée rouillée', 'status.doomed': 'blessure mortelle' },
  },
  gypsy: {
    name: 'Gitane',
    description:
      'Garde les cartes Spiritisme. La nuit, elle peut choisir un médium, qui en joue une le lendemain.',
    lines: {
      'gypsy.wake': {
        say: 'Gitane, ouvrez les yeux. Si les morts doivent parler demain, désignez leur médium.',
      },
      'gypsy.medium': {
        note: ({ who }) =>
          `Qui est le médium choisi par ${who} ? Ce choix dépense la carte Spiritisme au plus petit numéro.`,
        story: ({ who, targets }) => `${who} choisit ${targets} pour médium.`,
        passed: ({ who }) => `${who} ne choisit pas de médium.`,
      },
      'gypsy.sleep': { say: 'Gitane, fermez les yeux.' },
    },
    labels: { 'power.gypsy.medium': 'Cartes Spiritisme' },
    problems: {
      noSpiritualism: () =>
        'La Gitane a besoin d’au moins une carte Spiritisme dans la pioche des événements.',
      inCriersHand: () =>
        'Avec la Gitane dans le paquet, le Garde Champêtre ne peut pas avoir de carte Spiritisme.',
    },
  },
};
