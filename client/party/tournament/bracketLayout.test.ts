import { expect, test } from 'vitest';
import { knockout } from '../../../common/tournament/knockout.ts';
import { roundsFor } from '../../../common/tournament/plan.ts';
import { bracketRounds, bracketSections } from './bracketLayout.ts';
import { formatAccuracy, formatLuck, formatPoints } from './figures.ts';

/** A knockout after some rounds, in each of which the first of every pairing has won. */
function after(members, rounds) {
  const seeds = Array.from({ length: members }, (_, at) => `p${at + 1}`);
  const results = [];
  while (results.length < rounds)
    results.push(
      knockout.pair({ seeds, availableIds: [], results }).map((playerIds) => {
        const points = playerIds.map((_, at) => Number(at === 0));
        return { playerIds, points, wins: points, table: null, ending: 'played' };
      }),
    );
  const tournament = { rounds: roundsFor('knockout', members) };
  return { bracket: results.slice(0, -1), pairings: results.at(-1) ?? [], tournament };
}

const slotsOf = (party) => bracketRounds(party).map((round) => round.map(({ slots }) => slots));

test('winners move up at once, and later rounds are empty slots', () => {
  const party = after(5, 1);
  Object.assign(party.pairings[1], { ending: null, points: [0, 0] });
  expect(JSON.stringify(slotsOf(party))).toBe(
    '[[["p1",""],["p4","p5"],["p2",""],["p3",""]],[["p1",null],["p2","p3"]],[[null,null]]]',
  );
});

test('whoever is left without an opponent keeps their side of the bracket', () => {
  const party = after(4, 1);
  Object.assign(party.pairings[0], { ending: 'noShow', points: [0, 0] });
  expect(slotsOf(party)[1]).toEqual([['', 'p2']]);
});

test.each([
  [2, 1],
  [4, 1],
  [13, 1],
  [31, 3],
  [200, 17],
])('%i members fit %i sections, which leave out no pairing', (members, count) => {
  const rounds = bracketRounds(after(members, 1));
  expect(bracketSections(rounds)).toHaveLength(count);
  for (let from = 1; from <= rounds.length; from++) {
    const sections = bracketSections(rounds, from);
    const shown = new Set(sections.flatMap(({ columns }) => columns.flat()));
    const later = rounds.slice(from - 1).flat();
    expect(later.filter((pairing) => !shown.has(pairing))).toEqual([]);
    for (const { columns } of sections)
      expect(columns.map(({ length }) => length)).toEqual([8, 4, 2, 1].slice(-rounds.length));
  }
});

test('figures keep halves and signs, and only flawless play is 100%', () => {
  expect([0, 0.5, 2, 2.5, null].map(formatPoints)).toEqual(['0', '½', '2', '2½', '–']);
  expect([1, 0.99999, 0.57, null].map(formatAccuracy)).toEqual(['100%', '99.9%', '57.0%', '–']);
  expect([1.24, -0.4, -0.04, null].map(formatLuck)).toEqual(['+1.2', '−0.4', '0.0', '–']);
});
