import { memoryStore } from 'werewolves-engine/service';
import { testServiceOn } from './on-any-store.js';

const store = memoryStore();
testServiceOn(() => store);
