// Swiss pairing, as the cheapest perfect matching of the players and, if they are odd, a bye.
import blossom from 'edmonds-blossom-fixed';
import { type Field, type Format, pointsOf, type Results, sumByPlayer } from './format.ts';

/** Each cost is greater than all that the ones below it can add up to in a round. */
const COSTS = { secondBye: 1e12, repeat: 1e8, latecomersBye: 1e6 };

/** Whom a player meets in a bye. */
const NOBODY = '';

function pairKey(one: string, other: string): string {
  return one < other ? `${one} ${other}` : `${other} ${one}`;
}

function countMeetings(results: Results): Map<string, number> {
  const meetings = new Map<string, number>();
  for (const { playerIds } of results.flat()) {
    const [one = NOBODY, other = NOBODY] = playerIds;
    meetings.set(pairKey(one, other), (meetings.get(pairKey(one, other)) ?? 0) + 1);
  }
  return meetings;
}

/** The best scores come first, and the bye last. */
function pair({ availableIds, results }: Field): string[][] {
  const points = pointsOf(results);
  const meetings = countMeetings(results);
  // The bye has no points, so it goes to a low score.
  const halves = (id: string): number => 2 * (points.get(id) ?? 0);
  const ids = availableIds.toSorted((one, other) => halves(other) - halves(one));
  if (ids.length % 2 === 1) ids.push(NOBODY);

  function cost(one: string, other: string): number {
    const met = meetings.get(pairKey(one, other)) ?? 0;
    // The square prefers two small gaps to a large one.
    const gap = (halves(one) - halves(other)) ** 2;
    if (other !== NOBODY) return met * COSTS.repeat + gap;
    return met * COSTS.secondBye + (points.has(one) ? 0 : COSTS.latecomersBye) + gap;
  }

  const costs = ids.flatMap((one, at) =>
    ids.slice(at + 1).map((other, after) => [at, at + 1 + after, cost(one, other)] as const),
  );
  const highest = costs.reduce((most, [, , own]) => Math.max(most, own), 0);
  const mates = blossom(
    costs.map(([one, other, own]) => [one, other, highest + 1 - own]),
    true,
  );
  return mates
    .flatMap((mate, at) => (mate > at ? [[ids[at], ids[mate]] as string[]] : []))
    .map((both) => both.filter((id) => id !== NOBODY))
    .sort((one, other) => other.length - one.length);
}

function tieBreaks(results: Results): Map<string, number> {
  const points = pointsOf(results);
  return sumByPlayer(results, (_own, opponentId = NOBODY) => points.get(opponentId) ?? 0);
}

export const swiss: Format = { pair, tieBreaks };
