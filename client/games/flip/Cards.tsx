import type { VNode } from 'preact';
import { NEUTRAL } from '../../../common/games/flip/types.ts';
import { useKeys } from '../../table/keys.ts';
import { suitOf } from './colours.ts';
import type { Round } from './Round.ts';
import { text } from './strings.ts';

/** The keys in the keyboard's top left corner, in the same layout as the cards. */
export const CARD_KEYS = [...'1234QWERASDFZXCV'];

/** The buttons over the cards that the scene draws. */
export function Cards({ round }: { round: Round }): VNode {
  useKeys(Object.fromEntries(CARD_KEYS.map((key, card) => [key, () => round.flip(card)])));
  return (
    <div class="cards" data-anchor="cards" data-on={round.isOn.value}>
      {round.cards.value.map((owner, card) => (
        <button
          key={card}
          type="button"
          aria-label={text().card(
            card + 1,
            owner === NEUTRAL ? text().neutral : text().colours[suitOf(owner).name],
          )}
          // Use `pointerdown`, which fires for each finger. Several fingers at once fire no
          // `click`.
          onPointerDown={({ button }) => button === 0 && round.flip(card)}
          onClick={({ detail }) => detail === 0 && round.flip(card)}
        >
          <kbd>{CARD_KEYS[card]}</kbd>
        </button>
      ))}
    </div>
  );
}
