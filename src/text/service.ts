import { service as en } from './en/service.js';
import { service as fr } from './fr/service.js';

export type ServiceText = typeof en;

export const serviceText = { en, fr };
