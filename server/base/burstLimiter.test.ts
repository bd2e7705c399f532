import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { burstLimiter } from './burstLimiter.ts';

test('a few callers go on in each turn, in their order', async () => {
  const awaitTurn = burstLimiter(2);
  const passed = [];
  for (const caller of 'abcde') void awaitTurn().then(() => passed.push(caller));
  const seen = [await Promise.resolve().then(() => passed.join(''))];
  while (seen.length < 3) seen.push(await nextTurn().then(() => passed.join('')));
  expect(seen).toEqual(['ab', 'abcd', 'abcde']);
});
