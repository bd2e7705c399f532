import { placesBy } from '../endings.ts';
import { type Field, type Format, pointsOf } from './format.ts';
import { knockout } from './knockout.ts';
import { league } from './league.ts';
import { swiss } from './swiss.ts';
import type { MemberRecord, TournamentFormat } from './wire.ts';

export const FORMATS: Record<TournamentFormat, Format> = { swiss, knockout, league };

/** More than any tie-break, so that half a point always outranks it. */
const POINT_WEIGHT = 1e6;

export interface Standing extends Pick<MemberRecord, 'seed' | 'isOut' | 'tieBreak'> {
  points: number;
  rank: number;
}

/** One for each of `ids`. Those who are equal in points and tie-break share a rank. */
export function standingsOf(
  format: TournamentFormat,
  ids: string[],
  { seeds, results }: Omit<Field, 'availableIds'>,
): Standing[] {
  const totals = pointsOf(results);
  const tieBreaks = FORMATS[format].tieBreaks?.(results);
  const seedOf = new Map(seeds.map((id, at) => [id, at + 1]));
  const isEntered = (id: string): boolean =>
    format === 'swiss' || seeds.length === 0 || seedOf.has(id);
  const ranks = placesBy(
    ids.map((id) =>
      isEntered(id) ? (totals.get(id) ?? 0) * POINT_WEIGHT + (tieBreaks?.get(id) ?? 0) : -1,
    ),
  );
  return ids.map((id, at) => {
    const points = totals.get(id) ?? 0;
    return {
      points,
      rank: ranks[at] as number,
      seed: seedOf.get(id) ?? null,
      isOut: !isEntered(id) || (format === 'knockout' && points < results.length),
      tieBreak: tieBreaks ? (tieBreaks.get(id) ?? 0) : null,
    };
  });
}
