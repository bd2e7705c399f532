// A few true things about an evening.
import { placesBy } from '../endings.ts';
import { type Finish, type Tally, withFinishes } from './standings.ts';
import type { Superlative } from './wire.ts';

const MOST_SHOWN = 4;

interface PlayedRound {
  game: string;
  finishes: Finish[];
}

/** One member's matches in order, and their rank after each round in which they had played. */
interface Evening {
  finishes: Finish[];
  gamesWon: string[];
  ranks: number[];
}

function longestStreak({ finishes }: Evening): number {
  let run = 0;
  const runs = finishes.map(({ hasWon }) => {
    run = hasWon ? run + 1 : 0;
    return run;
  });
  return Math.max(0, ...runs);
}

interface Measure {
  /** The least that is worth telling. */
  least: number;
  of(evening: Evening): number;
}

const MEASURES: Partial<Record<Superlative['kind'], Measure>> = {
  mostWins: { least: 2, of: ({ gamesWon }) => gamesWon.length },
  comeback: { least: 2, of: ({ ranks }) => Math.max(0, ...ranks) - (ranks.at(-1) ?? 0) },
  highScore: {
    least: 1,
    of: ({ finishes }) => Math.max(0, ...finishes.map(({ result }) => result.score ?? 0)),
  },
  runnerUp: {
    least: 1,
    of: ({ finishes }) =>
      finishes.filter(({ place, result }) => place === 2 && result.playerIds.length > 2).length,
  },
  streak: { least: 2, of: longestStreak },
  allRounder: { least: 2, of: ({ gamesWon }) => new Set(gamesWon).size },
};

function eveningsOf(ids: string[], rounds: PlayedRound[]): Evening[] {
  const evenings = new Map(
    ids.map((id): [string, Evening] => [id, { finishes: [], gamesWon: [], ranks: [] }]),
  );
  let totals = new Map<string, Tally>();
  for (const { game, finishes } of rounds) {
    for (const finish of finishes) {
      const evening = evenings.get(finish.playerId);
      evening?.finishes.push(finish);
      if (finish.hasWon) evening?.gamesWon.push(game);
    }
    totals = withFinishes(totals, finishes);
    const ranks = placesBy(ids.map((id) => totals.get(id)?.points ?? 0));
    ids.forEach((id, at) => {
      if (totals.has(id)) evenings.get(id)?.ranks.push(ranks[at] as number);
    });
  }
  return [...evenings.values()];
}

/** Each is held by one member alone. Members who have none yet come first. */
export function superlativesOf(ids: string[], rounds: PlayedRound[]): Superlative[] {
  const evenings = eveningsOf(ids, rounds);
  const all = Object.entries(MEASURES).flatMap(([kind, measure]) => {
    const values = evenings.map(measure.of);
    const value = Math.max(...values);
    const isSole = values.indexOf(value) === values.lastIndexOf(value);
    const playerId = ids[values.indexOf(value)];
    return isSole && value >= measure.least ? ({ kind, playerId, value } as Superlative) : [];
  });
  const firsts = all.filter((one) => all.find(({ playerId }) => playerId === one.playerId) === one);
  return [...new Set([...firsts, ...all])].slice(0, MOST_SHOWN);
}
