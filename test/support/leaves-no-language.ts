import assert from 'node:assert/strict';
import { afterAll } from 'vitest';
import { locales } from 'werewolves-engine';

const before = locales();

// A language can't be taken back, so the next file in this process would get it too.
afterAll(() => {
  assert.deepEqual(locales(), before, 'Add this file to `changesItsProcess` in vitest.config.ts.');
});
