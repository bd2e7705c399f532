import { expect, test } from 'vitest';
import { costliestMistake, costlyMistakes } from './mistakes.ts';

const decision = (step, seat, cost, action = 'fireSelf') => ({ step, seat, cost, action });

test('the costliest mistake is the viewed side’s own, if it made one, and never a forfeit', () => {
  const made = [decision(2, 0, 0.2), decision(3, 1, 0.3), decision(4, 0, 0.1)];
  expect([0, 1].map((seat) => costliestMistake(made, seat).step)).toEqual([2, 3]);
  expect(costliestMistake([made[1], decision(5, 0, 0.9, 'forfeit')], 0).step).toBe(3);
  expect(costliestMistake([decision(2, 0, 0.0001)], 0)).toBeUndefined();
});

test('a seat retries the moves that it chose and that cost a point or more, costliest first', () => {
  const decisions = [
    { seat: 0, cost: 0.02 },
    { seat: 1, cost: 0.5 },
    { seat: 0, cost: 0.009 },
    { seat: 0, cost: 0.3 },
    { seat: 0, cost: 0.02 },
    { seat: 0, cost: 0.4, timedOut: true },
    { seat: 0, cost: 0.6, action: 'forfeit' },
  ].map((decision, step) => ({ step, action: 'heal', ...decision }));
  expect(costlyMistakes(decisions, 0).map(({ step }) => step)).toEqual([3, 0, 4]);
});
