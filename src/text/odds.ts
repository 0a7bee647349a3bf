import { odds as en } from './en/odds.js';
import { odds as fr } from './fr/odds.js';

export const oddsText = { en, fr };
