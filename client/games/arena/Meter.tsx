import type { VNode } from 'preact';

interface Props {
  kind: 'hp' | 'mp' | 'xp';
  label: string;
  value: number;
  most: number;
}

/** A bar with its numbers on it. */
export function Meter({ kind, label, value, most }: Props): VNode {
  return (
    <p
      class="meter"
      data-kind={kind}
      data-low={value < most / 4}
      style={{ '--share': value / most }}
    >
      <span>{label}</span>{' '}
      <strong>
        {value} / {most}
      </strong>
    </p>
  );
}
