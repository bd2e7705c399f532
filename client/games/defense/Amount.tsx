import diamond from 'game-icons/cut-diamond';
import hearts from 'game-icons/hearts';
import laurels from 'game-icons/laurels-trophy';
import coins from 'game-icons/two-coins';
import type { VNode } from 'preact';
import { language } from '../../language.ts';
import { Icon } from '../../ui/Icon.tsx';
import { text } from './strings.ts';

const LOOKS = {
  house: { path: hearts, color: '#ff6f61' },
  gold: { path: coins, color: '#ffd75e' },
  score: { path: laurels, color: '#f2e9d8' },
  gems: { path: diamond, color: '#7fdca4' },
};

/** A number behind its icon. */
export function Amount({ of, value }: { of: keyof typeof LOOKS; value: number }): VNode {
  return (
    <span class="figure" data-of={of} title={text().figures[of]}>
      <Icon {...LOOKS[of]} />
      <span class="for-readers">{text().figures[of]} </span>
      <strong>{value.toLocaleString(language.value)}</strong>
    </span>
  );
}
