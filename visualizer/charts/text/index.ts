import { createContext, use } from 'react';
import type { Locale } from 'werewolves-engine';
import { en } from './en.js';
import { fr } from './fr.js';

export const texts = { en, fr };

export const LANGUAGES: Record<Locale, string> = { en: 'English', fr: 'Français' };

export const LocaleContext = createContext<Locale>('en');
export const useLocale = (): Locale => use(LocaleContext);
export const useText = (): typeof en => texts[useLocale()];

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
