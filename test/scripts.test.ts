import { describe, expect, test } from 'vitest';
import { runScript } from 'werewolves-engine/testing';
import { scripts } from './support/scripts.js';

describe.each([
  ['known', true],
  ['unknown', false],
])('with cards %s', (_, known) => {
  test.each(scripts)('$file: $script.title', ({ script }) => {
    expect(runScript(script, { known }).failures).toEqual([]);
  });
});
