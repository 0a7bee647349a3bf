import { listenerText as en } from './en/listeners.js';
import { listenerText as fr } from './fr/listeners.js';
import type { Translation } from './types.js';

type Text = typeof en;

/** The strings of one of the package's own listeners, in every language. */
export const textOf = <Id extends keyof Text>(id: Id): { en: Text[Id]; fr: Translation<Text>[Id] } => ({
  en: en[id],
  fr: fr[id],
});
