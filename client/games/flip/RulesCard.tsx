import type { VNode } from 'preact';
import { COLOURS } from '../../../common/games/flip/types.ts';
import { text as tableText } from '../../table/strings.ts';
import { SuitMark } from './SuitMark.tsx';
import { text } from './strings.ts';

export function RulesCard(): VNode {
  const { rules } = text();
  return (
    <div class="rules-card">
      <p class="suits">
        {COLOURS.map((colour, seat) => (
          <SuitMark key={colour} seat={seat} />
        ))}
      </p>
      <ol>
        <li>{rules.flip}</li>
        <li>{rules.steal}</li>
        <li>{rules.win}</li>
      </ol>
      <small class="quiet">{rules.limit}</small>
      <small class="rules-keys quiet">
        <kbd>1–4</kbd> <kbd>Q–R</kbd> <kbd>A–F</kbd> <kbd>Z–V</kbd> {rules.keys} · <kbd>Enter</kbd>{' '}
        {tableText().chatKey}
      </small>
    </div>
  );
}
