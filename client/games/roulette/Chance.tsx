import type { VNode } from 'preact';
import { type Advice, SMALLEST_MISTAKE } from '../../../common/review.ts';
import { percent } from '../../percent.ts';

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
  const isBest = chance >= (advice?.chances[advice.best] ?? 1) - SMALLEST_MISTAKE;
  return (
    <span class="chance" data-best={isBest}>
      {isBest && '★ '}
      {percent(chance)}
    </span>
  );
}
