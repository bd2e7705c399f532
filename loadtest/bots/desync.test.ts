import { expect, test } from 'vitest';
import { disagreement, gapIn } from './desync.ts';

const sight = (step, changes) => ({
  matchId: 'a',
  step,
  view: { hp: 1 },
  events: '[]',
  ...changes,
});

test('a skipped step is a desync, and a new match begins at step 1', () => {
  expect(gapIn(sight(3), sight(2))).toBeNull();
  expect(gapIn(sight(1, { matchId: 'b' }), sight(9))).toBeNull();
  expect(gapIn(sight(4), sight(2))).toBe('Step 4 came where 3 was due.');
  expect(gapIn(sight(2, { matchId: 'b' }), sight(9))).toBe('Step 2 came where 1 was due.');
});

test('two seats have to be shown the same step alike', () => {
  expect(disagreement(sight(2), sight(2))).toBeNull();
  expect(disagreement(sight(3, { view: { hp: 0 } }), sight(2))).toBeNull();
  expect(disagreement(sight(2, { view: { hp: 0 } }), sight(2))).toMatch(/different states/);
  expect(disagreement(sight(2, { events: '[1]' }), sight(2))).toMatch(/different states/);
});
