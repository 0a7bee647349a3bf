export { core } from '../en/core.js';
