import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Random, streamKey } from '../random.ts';
import { FORMATS, standingsOf } from './formats.ts';
import { pairingOf } from './outcome.ts';
import { roundsFor } from './plan.ts';
import { isDecided } from './series.ts';
import { skillAwards } from './skill.ts';

const idsOf = (count) => Array.from({ length: count }, (_, at) => `p${at}`);
const keyOf = (pair) => pair.toSorted().join();
const sum = (numbers) => numbers.reduce((total, one) => total + one, 0);
const WINS = [
  [1, 0],
  [0, 1],
];
const OUTCOMES = [...WINS, ...WINS, [0.5, 0.5], [0, 0]];

/** Checks a property for the smallest and largest fields, and for seeded ones between. */
function forFields(most, numRuns, check) {
  const run = (count, seed) => check(count, new Random(streamKey('', [String(seed)])));
  const examples = [2, 3, most - 1, most].map((count) => [count, 0]);
  fc.assert(fc.property(fc.integer({ min: 2, max: most }), fc.nat(), run), {
    seed: 21,
    numRuns,
    examples,
  });
}

function played(pairs, random, outcomes = OUTCOMES) {
  return pairs.map((playerIds) => ({
    playerIds,
    points: playerIds.length === 2 ? random.pick(outcomes) : playerIds.map(() => 1),
  }));
}

/** A player's pairings, each as their points and their opponent. */
function historyOf(id, results) {
  return results.flat().flatMap(({ playerIds, points }) => {
    const at = playerIds.indexOf(id);
    return at < 0 ? [] : { points: points[at], opponent: playerIds[1 - at] };
  });
}

/** Each rank is one more than the number who are ahead in points, or level and ahead in the tie-break. */
function expectRanks(format, ids, results, tieBreakOf) {
  const histories = new Map(ids.map((id) => [id, historyOf(id, results)]));
  const total = (id) => sum((histories.get(id) ?? []).map(({ points }) => points));
  const keys = ids.map((id) => [total(id), tieBreakOf(histories.get(id), total, total(id))]);
  const ranks = keys.map(
    ([points, tieBreak]) =>
      1 + keys.filter(([p, t]) => p > points || (p === points && t > tieBreak)).length,
  );
  expect(standingsOf(format, ids, { seeds: ids, results }).map(({ rank }) => rank)).toEqual(ranks);
}

/** Plays a Swiss in which people come and go, and calls `check` with each round's pairs. */
function playSwiss(count, rounds, random, check) {
  const everyone = idsOf(count);
  const results = [];
  let availableIds = everyone;
  while (results.length < rounds) {
    const pairs = FORMATS.swiss.pair({ seeds: [], availableIds, results });
    expect(pairs.flat().sort()).toEqual(availableIds.toSorted());
    expect(pairs.filter((pair) => pair.length === 1)).toHaveLength(availableIds.length % 2);
    const earlier = results.flat().map(({ playerIds }) => keyOf(playerIds));
    check(pairs, (pair) => earlier.filter((key) => key === keyOf(pair)).length, results);
    results.push(played(pairs, random));
    const stayers = availableIds.filter((_, at) => at < 2 || random.below(12) > 0);
    const late = random.below(3) === 0 && stayers.length < count ? [`late${results.length}`] : [];
    everyone.push(...late);
    availableIds = [...stayers, ...late];
  }
  return { everyone, results };
}

function allPairings(ids) {
  if (ids.length < 2) return [ids.length === 1 ? [ids] : []];
  const [first, ...rest] = ids;
  const withBye = ids.length % 2 ? allPairings(rest).map((pairs) => [[first], ...pairs]) : [];
  return rest
    .flatMap((mate) =>
      allPairings(rest.filter((id) => id !== mate)).map((pairs) => [[first, mate], ...pairs]),
    )
    .concat(withBye);
}

describe('a Swiss', () => {
  test('of any size has no repeat and no second bye, and ranks by the opponents’ points', () => {
    forFields(200, 12, (count, random) => {
      const rounds = roundsFor('swiss', count);
      const { everyone, results } = playSwiss(count, rounds, random, (pairs, repeats, before) => {
        // Whoever has not met half of the field can always be given a new opponent (Dirac's theorem).
        if (pairs.length > before.length + 1) expect(sum(pairs.map(repeats))).toBe(0);
      });
      expectRanks('swiss', everyone, results, (history, total) =>
        sum(history.map(({ opponent }) => total(opponent))),
      );
    });
  });

  test('that is small and long has as few second byes, and then repeats, as any pairing', () => {
    forFields(8, 40, (count, random) => {
      playSwiss(count, 9, random, (pairs, repeats) => {
        const cost = (some) =>
          sum(some.map((pair) => repeats(pair) * (pair.length === 1 ? 100 : 1)));
        expect(cost(pairs)).toBe(Math.min(...allPairings(pairs.flat()).map(cost)));
      });
    });
  });

  test('pairs equal scores, the best first, and so has one unbeaten player at its end', () => {
    const random = new Random(new Uint8Array(32));
    const results = [];
    const score = (id) => sum(historyOf(id, results).map(({ points }) => points));
    for (let round = 0; round < 5; round++) {
      const pairs = FORMATS.swiss.pair({ seeds: [], availableIds: idsOf(32), results });
      expect(pairs[0].map(score)).toEqual([round, round]);
      if (round < 3)
        expect(pairs.filter(([one, other]) => score(one) !== score(other))).toEqual([]);
      results.push(played(pairs, random, WINS));
    }
    expect(idsOf(32).filter((id) => score(id) === 5)).toHaveLength(1);
  });
});

test('a knockout gives its byes to the top seeds, and ranks by the round reached', () => {
  forFields(200, 40, (count, random) => {
    const seeds = idsOf(count);
    const rounds = roundsFor('knockout', count);
    const [results, expected] = [[], []];
    let left = seeds;
    while (results.length < rounds) {
      const pairs = FORMATS.knockout.pair({ seeds, availableIds: [], results });
      expect(pairs.flat().sort()).toEqual(left.toSorted());
      results.push(played(pairs, random, [...WINS, ...WINS, ...WINS, [0, 0]]));
      left = left.filter((id) => historyOf(id, results).at(-1).points === 1);
      // The same bracket, if every favourite wins.
      const favoured = FORMATS.knockout.pair({ seeds, availableIds: [], results: expected });
      const best = (pair) => seeds.find((id) => pair.includes(id));
      expect(favoured.map(best).sort()).toEqual(seeds.slice(0, favoured.length).sort());
      expected.push(
        favoured.map((pair) => ({
          playerIds: pair,
          points: pair.map((id) => +(id === best(pair))),
        })),
      );
    }
    const byes = results[0].flatMap(({ playerIds }) => (playerIds.length === 1 ? playerIds : []));
    expect(byes.sort()).toEqual(seeds.slice(0, 2 ** rounds - count).sort());
    expectRanks('knockout', seeds, results, () => 0);
    const standings = standingsOf('knockout', [...seeds, 'watcher'], { seeds, results });
    expect(seeds.filter((_, at) => !standings[at].isOut)).toEqual(left);
    expect(standings.at(-1)).toMatchObject({ rank: count + 1, isOut: true, seed: null });
  });
});

test('a league has each pair meet once, and ranks a tie by the results within it', () => {
  forFields(40, 20, (count, random) => {
    const seeds = idsOf(count);
    const results = [];
    while (results.length < roundsFor('league', count)) {
      const pairs = FORMATS.league.pair({ seeds, availableIds: [], results });
      expect(pairs.flat().sort()).toEqual(seeds.toSorted());
      results.push(played(pairs, random));
    }
    const keys = results.flat().map(({ playerIds }) => keyOf(playerIds));
    expect(new Set(keys).size).toBe(keys.length);
    expect(keys).toHaveLength((count * (count - 1)) / 2 + (count % 2) * count);
    expectRanks('league', seeds, results, (history, total, own) =>
      sum(
        history.map(({ opponent, points }) => (opponent && total(opponent) === own ? points : 0)),
      ),
    );
  });
});

const table = (played, a, b, isDone = true) => ({
  code: 'K7QM4X',
  series: { bestOf: 3, played, wins: { a, b } },
  isDone,
});

test.each([
  ['under way', { table: table(1, 1, 0, false) }, 'null 0,0'],
  ['won', { table: table(3, 1, 2) }, 'played 0,1'],
  ['won by one who then left', { table: table(2, 2, 0), absentIds: ['a'] }, 'played 1,0'],
  ['level after a drawn match', { table: table(3, 1, 1) }, 'played 0.5,0.5'],
  ['level in a knockout', { table: table(3, 1, 1), tieWinnerId: 'b' }, 'played 0,1'],
  ['left by its leader', { table: table(1, 1, 0), absentIds: ['a'] }, 'walkover 0,1'],
  ['missed by both', { absentIds: ['a', 'b'], tieWinnerId: 'a' }, 'noShow 0,0'],
  ['deserted after a match', { table: table(1, 0, 1), absentIds: ['a', 'b'] }, 'noShow 0,1'],
  ['stopped in its first match', { table: table(0, 0, 0) }, 'stopped 0,0'],
  ['stopped level', { table: table(2, 1, 1) }, 'stopped 0.5,0.5'],
  ['of one', { playerIds: ['a'] }, 'bye 1'],
  ['of one who has gone', { playerIds: ['a'], absentIds: ['a'] }, 'noShow 0'],
])('a pairing %s', (_name, facts, expected) => {
  const { ending, points } = pairingOf({
    playerIds: ['a', 'b'],
    absentIds: [],
    table: null,
    ...facts,
  });
  expect(`${ending} ${points}`).toBe(expected);
});

test('a series ends once its leader cannot be caught, drawn matches counted', () => {
  const isOver = (played, a, b) => isDecided({ bestOf: 5, played, wins: { a, b } });
  expect([isOver(3, 3, 0), isOver(4, 2, 2), isOver(3, 2, 0), isOver(4, 2, 0)]).toEqual([
    true,
    false,
    false,
    true,
  ]);
});

test('one easy match does not make the best player', () => {
  const awards = skillAwards([
    ['easy', { atStake: 0.1, lost: 0, luck: 0.1 }],
    ['best', { atStake: 4, lost: 0.2, luck: -0.9 }],
    ['lucky', { atStake: 5, lost: 1, luck: 0.8 }],
  ]);
  expect(awards.map(({ kind, playerId }) => `${kind} ${playerId}`)).toEqual([
    'bestPlayer best',
    'luckiest lucky',
    'unluckiest best',
  ]);
});
