// Accuracy and luck over many matches, and the awards that they give.
import type { Superlative } from '../party/wire.ts';
import { accuracyOf, type Skill } from '../review.ts';

/** Less luck than this, in matches, is not worth telling. */
const NOTABLE_LUCK = 0.25;

/**
 * The best player is the most accurate of those who had at least half of the median at stake, so
 * that one easy match does not win it. Of two equals, it is the one who had more at stake.
 */
export function skillAwards(skills: [playerId: string, skill: Skill][]): Superlative[] {
  const stakes = skills.map(([, { atStake }]) => atStake).sort((one, other) => one - other);
  const least = (stakes[Math.floor(stakes.length / 2)] ?? 0) / 2;
  const [best] = skills
    .filter(([, { atStake }]) => atStake > 0 && atStake >= least)
    .map(([playerId, skill]) => ({ playerId, value: accuracyOf(skill) as number, ...skill }))
    .sort((one, other) => other.value - one.value || other.atStake - one.atStake);
  const byLuck = skills
    .map(([playerId, { luck }]) => ({ playerId, value: luck }))
    .sort((one, other) => other.value - one.value);
  const [luckiest, unluckiest] = [byLuck[0], byLuck.at(-1)];
  const awards: Superlative[] = [];
  if (best) awards.push({ kind: 'bestPlayer', playerId: best.playerId, value: best.value });
  if (luckiest && luckiest.value >= NOTABLE_LUCK) awards.push({ kind: 'luckiest', ...luckiest });
  if (unluckiest && unluckiest.value <= -NOTABLE_LUCK)
    awards.push({ kind: 'unluckiest', ...unluckiest });
  return awards;
}
