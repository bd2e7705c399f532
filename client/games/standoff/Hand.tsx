import type { VNode } from 'preact';
import { SETUP } from '../../../common/games/standoff/setup.ts';
import { Icon } from '../../ui/Icon.tsx';
import { CARD_LOOKS } from './cards.ts';
import type { PlayerInput } from './PlayerInput.ts';
import { text } from './strings.ts';
import { tableText } from './tableStrings.ts';

export const SLOTS = Array.from({ length: SETUP.handSize }, (_, slot) => slot);

/** The viewer's cards. Touching one explains it, in or out of their turn. */
export function Hand({ input }: { input: PlayerInput }): VNode {
  const hand = input.hand.value;
  const held = hand.flatMap((card, slot) => (card ? `${slot + 1} ${text().cards[card].name}` : []));
  return (
    <div class="hand">
      {SLOTS.map((slot) => {
        const card = hand[slot];
        if (!card) return <span key={slot} class="hand-card is-empty" />;
        return (
          <button
            key={`${slot} ${card}`}
            type="button"
            class="hand-card"
            aria-pressed={input.slot.value === slot}
            onClick={() => input.pick(slot)}
          >
            <kbd>{slot + 1}</kbd>
            <Icon {...CARD_LOOKS[card]} />
            <span>{text().cards[card].name}</span>
          </button>
        );
      })}
      <p class="for-readers" role="status">
        {held.length > 0 && tableText().yourHand(held.join(', '))}
      </p>
    </div>
  );
}

/** The picked card's effect, and in the viewer's turn the two ways to play it. */
export function CardDetails({ input, slot }: { input: PlayerInput; slot: number }): VNode | null {
  const card = input.hand.value[slot];
  if (!card) return null;
  const words = tableText();
  const isDefence = card === 'vest' || card === 'mirror';
  const button = (faceDown: boolean, label: string, key: string): VNode => (
    <button
      type="button"
      class={`button ${faceDown === isDefence ? 'is-brass' : ''}`}
      data-face-down={faceDown}
      aria-disabled={!input.canMove.value || input.refusalFor(faceDown) !== null}
      onClick={() => input.play(faceDown)}
    >
      {label} <kbd>{key}</kbd>
    </button>
  );
  return (
    <div class="card-details">
      <p role="status">{text().cards[card].effect}</p>
      {input.isMyTurn.value && !isDefence && button(false, words.play, 'P')}
      {input.isMyTurn.value && button(true, isDefence ? words.layFaceDown : words.bluff, 'F')}
    </div>
  );
}
