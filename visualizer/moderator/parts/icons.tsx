import {
  Axe,
  Baby,
  Biohazard,
  Bone,
  BowArrow,
  Cat,
  CircleHelp,
  ConciergeBell,
  Crosshair,
  Crown,
  Dog,
  Drama,
  Eye,
  Feather,
  FlaskConical,
  Gavel,
  GraduationCap,
  HandHelping,
  Hourglass,
  House,
  KeyRound,
  Layers,
  MailWarning,
  Megaphone,
  Moon,
  MoonStar,
  Music,
  Panda,
  PartyPopper,
  PawPrint,
  Scissors,
  Shield,
  ShieldCheck,
  Snowflake,
  Sparkles,
  Split,
  Sprout,
  Squirrel,
  Star,
  Sun,
  Sunrise,
  Sword,
  Target,
  TreeDeciduous,
  Trophy,
  Users,
  UsersRound,
  WandSparkles,
  Wheat,
  type LucideIcon,
} from 'lucide-react';
import type { Catalogue, Phase } from 'werewolves-engine';
import { useWords } from '../text/words.js';

const CARD_ICONS: Partial<Record<string, LucideIcon>> = {
  'accursed-wolf-father': Biohazard,
  actor: Drama,
  angel: Feather,
  'apprentice-seer': GraduationCap,
  'bear-tamer': Panda,
  'big-bad-wolf': Bone,
  cupid: BowArrow,
  cursed: Hourglass,
  defender: Shield,
  'devoted-servant': ConciergeBell,
  elder: TreeDeciduous,
  fox: Squirrel,
  gypsy: Sparkles,
  hunter: Crosshair,
  'knight-with-rusty-sword': Sword,
  'little-girl': Baby,
  lycan: MoonStar,
  minion: HandHelping,
  piper: Music,
  'prejudiced-manipulator': Split,
  prince: Crown,
  scandalmonger: MailWarning,
  scapegoat: Target,
  seer: Eye,
  'simple-villager': Wheat,
  'simple-werewolf': PawPrint,
  sorceress: WandSparkles,
  'stuttering-judge': Gavel,
  tanner: Scissors,
  thief: KeyRound,
  'three-brothers': Users,
  'two-sisters': UsersRound,
  'village-idiot': PartyPopper,
  'villager-villager': House,
  'white-werewolf': Snowflake,
  'wild-child': Sprout,
  witch: FlaskConical,
  'wolf-cub': Cat,
  'wolf-hound': Dog,
  // What a look tells when it tells less than the card.
  werewolf: PawPrint,
  none: ShieldCheck,
};

export const PHASE_ICONS: Record<Phase, LucideIcon> = {
  setup: Layers,
  night: Moon,
  dawn: Sunrise,
  day: Sun,
  over: Trophy,
};

const TITLE_ICONS: Partial<Record<string, LucideIcon>> = {
  executioner: Axe,
  sheriff: Star,
  'town-crier': Megaphone,
};

export function TitleIcon({ title }: { title: string }) {
  const Icon = TITLE_ICONS[title] ?? CircleHelp;
  return <Icon aria-hidden />;
}

export type Family = 'werewolves' | 'villagers' | 'loners';

export const familyOfSide = (side: string): Family =>
  side === 'werewolves' || side === 'villagers' ? side : 'loners';

export const familyOf = ({ werewolf, side }: Catalogue['cards'][number]): Family =>
  werewolf ? 'werewolves' : familyOfSide(side);

/** A card's sign, in its family's colour. `null` is a card that is not known. */
export function CardIcon({ card }: { card: string | null }) {
  const known = useWords().catalogue.cards.find(({ id }) => id === card);
  const Icon = CARD_ICONS[card ?? ''] ?? CircleHelp;
  const ofResult = { werewolf: 'werewolves', none: 'villagers' }[card ?? ''];
  return <Icon className="card-icon" data-family={known ? familyOf(known) : ofResult} aria-hidden />;
}
