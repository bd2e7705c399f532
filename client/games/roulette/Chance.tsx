import type { VNode } from 'preact';
import type { Advice } from '../../../common/review.ts';
import { percent } from '../../percent.ts';
import { text } from './strings.ts';

/** The coach's figure on a control: the winning chance after its action. */
export function Chance({
  advice,
  action,
}: {
  advice: Advice | null;
  action: string;
}): VNode | null {
  const chance = advice?.chances[action];
  if (chance === undefined) return null;
  const isBest = action === advice?.best;
  return (
    <span class="chance" data-best={isBest} title={isBest ? text().bestChance : text().chance}>
      {isBest && '★ '}
      {percent(chance)}
    </span>
  );
}
