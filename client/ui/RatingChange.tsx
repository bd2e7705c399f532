import type { VNode } from 'preact';

export function RatingChange({ change }: { change: number }): VNode {
  return (
    <strong class="rating-change" data-gained={change >= 0}>
      {change < 0 ? '−' : '+'}
      {Math.abs(change)}
    </strong>
  );
}
