import { paths as en } from '../../text/en/paths.js';
import { paths as fr } from '../../text/fr/paths.js';
import { systemLocale } from '../language.js';

export const pathsText = { en, fr }[systemLocale];
