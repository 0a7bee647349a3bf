import { oddsCommand as en } from '../../text/en/odds-command.js';
import { oddsCommand as fr } from '../../text/fr/odds-command.js';
import { systemLocale } from '../language.js';

export const text = { en, fr }[systemLocale];
