// A round robin by the circle method: the top seed stays, and the others move on one place a round.
import { type Field, type Format, pointsOf, type Results, sumByPlayer } from './format.ts';

function pair({ seeds, results }: Field): string[][] {
  const [fixed, ...others] = seeds.length % 2 === 1 ? [...seeds, undefined] : seeds;
  const cut = others.length - (results.length % others.length);
  const circle = [fixed, ...others.slice(cut), ...others.slice(0, cut)];
  return circle
    .slice(0, circle.length / 2)
    .map((id, at) => [id, circle.at(-1 - at)].filter((one) => one !== undefined))
    .sort((one, other) => other.length - one.length);
}

function tieBreaks(results: Results): Map<string, number> {
  const totals = pointsOf(results);
  return sumByPlayer(results, ({ id, points }, opponentId = '') =>
    totals.get(opponentId) === totals.get(id) ? points : 0,
  );
}

export const league: Format = { pair, tieBreaks };
