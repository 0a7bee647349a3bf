import { inspect as en } from '../text/en/inspect.js';
import { inspect as fr } from '../text/fr/inspect.js';
import type { Locale } from '../text/types.js';

export type InspectText = typeof en;

export const inspectText = (locale: Locale = 'en'): InspectText => (locale === 'fr' ? fr : en);
