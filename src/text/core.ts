import { core as en } from './en/core.js';
import { core as fr } from './fr/core.js';
import type { Locale, Translation } from './types.js';

/** The engine's own strings, in one language. */
export type CoreText = Translation<typeof en>;

export const coreText: Readonly<Record<Locale, CoreText>> = { en, fr };
