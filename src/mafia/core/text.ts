import { mafia as en } from '../../text/en/mafia.js';
import { mafia as fr } from '../../text/fr/mafia.js';
import type { Locale } from '../../text/types.js';

export type MafiaText = typeof en;

export const mafiaText: Readonly<Record<Locale, MafiaText>> = { en, fr };
