export { listenerText } from '../en/listeners.js';
