import './shuffle.css';
import type { VNode } from 'preact';

export function SeedHash({ label, hash }: { label: string; hash: string }): VNode {
  return (
    <p class="seed-hash">
      <small class="quiet">{label}</small>
      <code translate={false}>{hash}</code>
    </p>
  );
}
