import type { VNode } from 'preact';

/** Each figure is a label and a value. */
export function Figures({ figures }: { figures: (string | number)[][] }): VNode {
  return (
    <dl class="figures">
      {figures.map(([label, figure]) => (
        <div key={label}>
          <dt class="quiet">{label}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
