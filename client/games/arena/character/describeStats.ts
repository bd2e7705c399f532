import { STAT_NAMES, type Stats } from '../../../../common/games/arena/types.ts';

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

/** Lists stats as in "ATK +3 · SPD −1". */
export function describeStats(stats: Partial<Stats>): string {
  return STAT_NAMES.filter((name) => stats[name])
    .map((name) => `${name.toUpperCase()}\u00a0${signed(stats[name] ?? 0)}`)
    .join(' · ');
}
