import { model as en } from '../../../text/en/mafia-model.js';
import { model as fr } from '../../../text/fr/mafia-model.js';
import type { Locale } from '../../../text/types.js';

export type ModelText = typeof en;

export const modelText: Readonly<Record<Locale, ModelText>> = { en, fr };
