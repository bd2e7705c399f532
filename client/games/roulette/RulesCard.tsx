import type { VNode } from 'preact';
import { SETUP, withOptions } from '../../../common/games/roulette/setup.ts';
import { ITEMS, type Options } from '../../../common/games/roulette/types.ts';
import { ITEM_LOOKS } from '../../revolver/items.ts';
import type { RulesProps } from '../../table/GameClient.ts';
import { text as tableText } from '../../table/strings.ts';
import { Icon } from '../../ui/Icon.tsx';
import { text } from './strings.ts';

export function RulesCard({ turnMs, options, lessonLink }: RulesProps<Options>): VNode {
  const { maxHp, items: dealt = ITEMS } = withOptions(SETUP, options);
  const { rules, items } = text();
  return (
    <div class="rules-card">
      {lessonLink}
      <ol>
        <li>{rules.goal(maxHp)}</li>
        <li>{rules.choice}</li>
        <li>{rules.loading(dealt.length > 0)}</li>
      </ol>
      <ul>
        {dealt.map((item) => (
          <li key={item}>
            <Icon {...ITEM_LOOKS[item]} />
            <span>
              <strong style={{ color: ITEM_LOOKS[item].color }}>{items[item].name}</strong>{' '}
              {items[item].effect}
            </span>
          </li>
        ))}
      </ul>
      <small class="quiet">{rules.clock(turnMs / 1000)}</small>
      <small class="rules-keys quiet">
        <kbd>↑</kbd> <kbd>↓</kbd> {rules.aim} · <kbd>Space</kbd> {rules.fire} · <kbd>1–6</kbd>{' '}
        {rules.use} · <kbd>S</kbd> {tableText().skipKey} · <kbd>Enter</kbd> {tableText().chatKey}
      </small>
    </div>
  );
}
