import type { VNode } from 'preact';

interface Props {
  by: -1 | 1;
  label: string;
  isOff?: boolean;
  onClick(): void;
}

/** An arrow at either end of a `.stepper`. */
export function StepButton({ by, label, isOff, onClick }: Props): VNode {
  return (
    <button
      type="button"
      class="button step-button"
      title={label}
      aria-label={label}
      aria-disabled={isOff}
      data-repeatable
      onClick={onClick}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={by < 0 ? 'M10.5 2l-6 6 6 6' : 'M5.5 2l6 6-6 6'} />
      </svg>
    </button>
  );
}
