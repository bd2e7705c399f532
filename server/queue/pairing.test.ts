import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formGroups } from './pairing.ts';

const NOW = 100_000;
const waiting = (rating, seconds = 0) => ({ rating, since: NOW - seconds * 1000 });
const pairsOf = (...line) =>
  formGroups(line, 2, NOW).map((group) => group.map(({ rating }) => rating));

test('the gap that both accept starts at 100, widens with the wait, and ends', () => {
  expect(pairsOf(waiting(1500), waiting(1600))).toHaveLength(1);
  expect(pairsOf(waiting(1500, 4), waiting(1800, 4))).toHaveLength(0);
  expect(pairsOf(waiting(1500, 5), waiting(1800, 5))).toHaveLength(1);
  expect(pairsOf(waiting(1500, 60), waiting(1800, 0))).toHaveLength(0);
  expect(pairsOf(waiting(500, 20), waiting(3000, 20))).toHaveLength(1);
});

test('whoever has waited longest gets the nearest opponent', () => {
  expect(pairsOf(waiting(1420, 1), waiting(1550), waiting(1500, 2), waiting(1560))).toEqual([
    [1500, 1550],
  ]);
});

test('groups are full and never share a player, for any number of seats', () => {
  const line = fc.array(fc.tuple(fc.integer({ min: 1200, max: 1800 }), fc.nat(30)), {
    maxLength: 40,
  });
  const property = fc.property(line, fc.integer({ min: 2, max: 4 }), (players, seats) => {
    const groups = formGroups(
      players.map((player) => waiting(...player)),
      seats,
      NOW,
    );
    expect(new Set(groups.flat()).size).toBe(groups.length * seats);
  });
  fc.assert(property, { seed: 4, numRuns: 500 });
});
