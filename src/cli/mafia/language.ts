import { command as en } from '../../text/en/mafia-command.js';
import { command as fr } from '../../text/fr/mafia-command.js';
import { systemLocale } from '../language.js';

export const commandTexts = { en, fr };

/** For help and errors. What is said in a game follows `--locale`. */
export const commandText = commandTexts[systemLocale];
