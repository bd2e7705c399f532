import './rulesCard.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SETUP, withOptions } from '../../../common/games/standoff/setup.ts';
import type { Card, Options } from '../../../common/games/standoff/types.ts';
import type { RulesProps } from '../../table/GameClient.ts';
import { text as sharedText } from '../../table/strings.ts';
import { Icon } from '../../ui/Icon.tsx';
import { CARD_LOOKS } from './cards.ts';
import { text } from './strings.ts';
import { tableText } from './tableStrings.ts';

export function RulesCard({ turnMs, options, lessonLink }: RulesProps<Options>): VNode {
  const { deck, ghosts } = withOptions(SETUP, options);
  const [picked, setPicked] = useState<Card | null>(null);
  const { rules } = tableText();
  const { cards } = text();
  return (
    <div class="rules-card">
      {lessonLink}
      <ol>
        <li>{rules.goal}</li>
        <li>{rules.choice}</li>
        {deck.length > 0 && <li>{rules.cards}</li>}
        {ghosts && <li>{rules.ghosts}</li>}
      </ol>
      {deck.length > 0 && (
        <div class="deck" data-repeatable>
          {deck.map((card) => (
            <button
              key={card}
              type="button"
              aria-pressed={card === picked}
              onClick={() => setPicked(card)}
            >
              <Icon {...CARD_LOOKS[card]} />
              {cards[card].name}
            </button>
          ))}
          <p role="status" class={picked ? '' : 'quiet'}>
            {picked ? cards[picked].effect : rules.touch}
          </p>
        </div>
      )}
      <small class="quiet">{rules.clock(turnMs / 1000)}</small>
      <small class="rules-keys quiet">
        <kbd>←</kbd> <kbd>→</kbd> <kbd>↓</kbd> {rules.keys.aim} · <kbd>Space</kbd> {rules.keys.fire}{' '}
        · <kbd>1–4</kbd> {rules.keys.pick} · <kbd>P</kbd> {rules.keys.play} · <kbd>F</kbd>{' '}
        {rules.keys.faceDown} · <kbd>S</kbd> {sharedText().skipKey}
      </small>
    </div>
  );
}
