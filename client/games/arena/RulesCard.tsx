import type { VNode } from 'preact';
import { text as tableText } from '../../table/strings.ts';
import { Icon } from '../../ui/Icon.tsx';
import { EFFECT_LOOKS } from './icons.ts';
import { text } from './strings.ts';

const LASTING = ['guard', 'poison', 'stun'] as const;

export function RulesCard({ turnMs }: { turnMs: number }): VNode {
  const { rules, effectNames } = text();
  return (
    <div class="rules-card">
      <ol>
        <li>{rules.goal}</li>
        <li>{rules.mp}</li>
      </ol>
      <ul>
        {LASTING.map((type) => (
          <li key={type}>
            <Icon {...EFFECT_LOOKS[type]} />
            <span>
              <strong style={{ color: EFFECT_LOOKS[type].color }}>{effectNames[type]}</strong>{' '}
              {rules[type]}
            </span>
          </li>
        ))}
      </ul>
      <small class="quiet">{rules.clock(turnMs / 1000)}</small>
      <small class="rules-keys quiet">
        <kbd>1–5</kbd> {rules.keys} · <kbd>S</kbd> {tableText().skipKey} · <kbd>Enter</kbd>{' '}
        {tableText().chatKey}
      </small>
    </div>
  );
}
