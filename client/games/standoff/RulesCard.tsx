import type { VNode } from 'preact';
import { text } from './strings.ts';

export function RulesCard(): VNode {
  return <div class="rules-card">{text().tagline}</div>;
}
