import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Random, streamKey } from '../random.ts';
import { houseSeats, seatMembers, surpriseGame, tableSizes } from './seating.ts';
import { finishesOf } from './standings.ts';
import { superlativesOf } from './superlatives.ts';

const RANGES = { solo: [1, 1], duel: [2, 2], four: [2, 4], eight: [2, 8] };
const range = (name) => ({ min: RANGES[name][0], max: RANGES[name][1] });
const randomOf = (seed) => new Random(streamKey('', [String(seed)]));
const idsOf = (count) => Array.from({ length: count }, (_, at) => `p${at}`);
const result = (playerIds, places, score = null) => ({
  matchId: `${playerIds}`,
  playerIds,
  places,
  score,
});
const pointsOf = (...results) => finishesOf(results).map(({ points }) => points);

function repeats(tables, lastTables) {
  const met = (one, other) =>
    lastTables.some((table) => table.includes(one) && table.includes(other));
  return tables.flatMap((table) =>
    table.flatMap((one, at) => table.slice(at + 1).filter((other) => met(one, other))),
  ).length;
}

describe('seating', () => {
  test('seats everyone once, at the fewest tables, evenly', () => {
    const kinds = fc.constantFrom(...Object.keys(RANGES));
    const property = fc.property(
      fc.integer({ min: 1, max: 200 }),
      kinds,
      kinds,
      (count, last, next) => {
        const ids = idsOf(count);
        const before = seatMembers(ids, range(last), [], randomOf(count));
        const tables = seatMembers(ids, range(next), before, randomOf(count));
        const sizes = tables.map(({ length }) => length);
        expect(tables.flat().sort()).toEqual(ids.sort());
        expect(tables).toHaveLength(Math.ceil(count / range(next).max));
        expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test('gives the house a seat only where a game would be short', () => {
    expect([tableSizes(9, range('eight')), tableSizes(5, range('four'))]).toEqual([
      [5, 4],
      [3, 2],
    ]);
    expect(Object.keys(RANGES).map((name) => houseSeats(7, range(name)))).toEqual([0, 1, 0, 0]);
  });

  test.each([
    [3, 'duel', 0],
    [4, 'duel', 0],
    [7, 'duel', 0],
    [200, 'duel', 0],
    [8, 'four', 4],
    [16, 'four', 0],
    [200, 'eight', 0],
  ])(
    '%i members at tables of kind %s repeat %i meetings, the least possible',
    (count, kind, least) => {
      let last = seatMembers(idsOf(count), range(kind), [], randomOf(0));
      for (let round = 1; round <= 5; round++) {
        const tables = seatMembers(idsOf(count), range(kind), last, randomOf(round));
        expect(repeats(tables, last)).toBe(least);
        if (count % 2) expect(tables.at(-1)).not.toEqual(last.at(-1));
        last = tables;
      }
    },
  );

  test('a surprise needs no house, and is a game that has been played least', () => {
    const games = { duel: range('duel'), four: range('four'), eight: range('eight') };
    for (let seed = 0; seed < 10; seed++) {
      expect(surpriseGame(games, 7, ['four', 'eight', 'four', 'duel'], randomOf(seed))).toBe(
        'eight',
      );
      expect(surpriseGame(games, 6, ['four', 'eight'], randomOf(seed))).toBe('duel');
    }
    expect(surpriseGame({ duel: range('duel') }, 3, ['duel'], randomOf(0))).toBe('duel');
  });
});

describe('points', () => {
  test('follow the share of opponents beaten, with ties as halves', () => {
    expect(pointsOf(result(['a', 'b'], [2, 1]))).toEqual([0, 10]);
    expect(pointsOf(result(['a', 'b'], [1, 1]))).toEqual([5, 5]);
    expect(pointsOf(result(idsOf(4), [1, 2, 2, 4]))).toEqual([10, 5, 5, 0]);
    expect(pointsOf(result(idsOf(8), [1, 2, 3, 4, 5, 6, 7, 8]))).toEqual([10, 9, 7, 6, 4, 3, 1, 0]);
  });

  test('compare solo runs by score', () => {
    const runs = [300, 900, 300, 0].map((score, at) => result([`p${at}`], [1], score));
    expect(pointsOf(...runs)).toEqual([5, 10, 5, 0]);
    expect(pointsOf(runs[0])).toEqual([10]);
  });
});

test('a superlative is held by one member alone', () => {
  const round = (game, ...results) => ({ game, finishes: finishesOf(results) });
  const rounds = [
    round('flip', result(['a', 'b', 'c'], [1, 2, 3])),
    round('flip', result(['a', 'b', 'c'], [3, 2, 1])),
    round('defense', result(['a'], [1], 10), result(['b'], [1], 5), result(['c'], [1], 70)),
  ];
  expect(superlativesOf(['a', 'b', 'c'], rounds)).toEqual([
    { kind: 'mostWins', playerId: 'c', value: 2 },
    { kind: 'runnerUp', playerId: 'b', value: 2 },
    { kind: 'comeback', playerId: 'c', value: 2 },
    { kind: 'highScore', playerId: 'c', value: 70 },
  ]);
  expect(superlativesOf(['a', 'b'], [round('flip', result(['a', 'b'], [1, 1]))])).toEqual([]);
});
