import type { VNode } from 'preact';
import type { RulesProps } from '../../table/GameClient.ts';
import { MONSTER_KINDS } from './looks.ts';
import { MonsterPortrait } from './Portraits.tsx';
import { aboutMonster, text } from './strings.ts';

export function RulesCard({ hasRewards }: RulesProps): VNode {
  const { rules } = text();
  return (
    <div class="rules-card">
      <ol>
        <li>{rules.goal}</li>
        <li>{rules.build}</li>
        <li>{hasRewards ? rules.gems : rules.bestScore}</li>
      </ol>
      <ul class="bestiary">
        {MONSTER_KINDS.map((kind) => (
          <li key={kind}>
            <MonsterPortrait kind={kind} />
            <small>
              <strong>{aboutMonster(kind).name}</strong> {aboutMonster(kind).trait}
            </small>
          </li>
        ))}
      </ul>
      <small class="rules-keys quiet">
        <kbd>1–5</kbd> <kbd>← ↑ ↓ →</kbd> <kbd>Space</kbd> {rules.buildKeys} · <kbd>N</kbd>{' '}
        {rules.nextKey} · <kbd>P</kbd> {rules.pauseKey} · <kbd>F</kbd> 2× · <kbd>U</kbd>{' '}
        {text().upgrade} · <kbd>S</kbd> {text().sell}
      </small>
    </div>
  );
}
