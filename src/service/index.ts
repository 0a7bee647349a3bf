export { memoryStore } from './memory-store.js';
export { postgresStore, type PostgresClient, type PostgresOptions } from './postgres-store.js';
export { createGameService, type GameService, type ServiceOptions } from './service.js';
export type { GameStore, StoredGame } from './store.js';
