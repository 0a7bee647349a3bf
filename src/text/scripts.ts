import { scripts as en } from './en/scripts.js';
import { scripts as fr } from './fr/scripts.js';

export type ScriptText = typeof en;

export const scriptText = { en, fr };
