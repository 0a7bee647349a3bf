import { design as en } from '../../text/en/design.js';
import { design as fr } from '../../text/fr/design.js';
import { systemLocale } from '../language.js';

export const designText = { en, fr }[systemLocale];
