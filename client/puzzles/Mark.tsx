import type { VNode } from 'preact';

/** A tick or a cross. The words beside it say the same. */
export function Mark({ isRight }: { isRight: boolean }): VNode {
  return (
    <svg class="puzzle-mark" data-right={isRight} viewBox="0 0 16 16" aria-hidden="true">
      <circle cx="8" cy="8" r="8" />
      <path d={isRight ? 'M4.3 8.4l2.5 2.5 4.9-5.4' : 'M5.2 5.2l5.6 5.6M10.8 5.2l-5.6 5.6'} />
    </svg>
  );
}
