import { expect, test } from 'vitest';
import { disagreement, gapIn } from './desync.ts';

const seen = (step, changes) => ({
  matchId: 'a',
  step,
  view: { hp: 1 },
  events: '[]',
  ...changes,
});

test('a skipped step is a desync, and a new match begins at step 1', () => {
  expect(gapIn(seen(3), seen(2))).toBeNull();
  expect(gapIn(seen(1, { matchId: 'b' }), seen(9))).toBeNull();
  expect(gapIn(seen(4), seen(2))).toBe('Step 4 came where 3 was due.');
  expect(gapIn(seen(2, { matchId: 'b' }), seen(9))).toBe('Step 2 came where 1 was due.');
});

test('two seats have to be shown the same step alike', () => {
  expect(disagreement(seen(2), seen(2))).toBeNull();
  expect(disagreement(seen(3, { view: { hp: 0 } }), seen(2))).toBeNull();
  expect(disagreement(seen(2, { view: { hp: 0 } }), seen(2))).toMatch(/different states/);
  expect(disagreement(seen(2, { events: '[1]' }), seen(2))).toMatch(/different states/);
});
