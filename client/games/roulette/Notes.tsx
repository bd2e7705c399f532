import type { VNode } from 'preact';
import { atSeat } from '../../../common/turns.ts';
import { ITEM_LOOKS } from '../../revolver/items.ts';
import { text as revolverText } from '../../revolver/strings.ts';
import { Icon } from '../../ui/Icon.tsx';
import type { Duel } from './Duel.ts';
import { text } from './strings.ts';

/** Shows what affects the next shot: a Search result and an armed Bomb. */
export function Notes({
  duel,
  mySeat,
  isSpent,
}: {
  duel: Duel;
  mySeat: number;
  isSpent: boolean;
}): VNode {
  const { phase, players, activeSeat, searched } = duel.frame.state;
  const mover = atSeat(players, activeSeat);
  const isShown = phase === 'playing' && !isSpent;
  const peek = duel.peek.value;
  return (
    <div class="notes" role="status">
      {isShown && duel.advice.value && !peek && !mover.bombArmed && (
        <small class="note">{text().coachKey}</small>
      )}
      {isShown && peek && (
        <p class="note is-search">
          <small class="quiet">
            <Icon {...ITEM_LOOKS.search} />{' '}
            {activeSeat === mySeat ? revolverText().onlyYouKnow : text().searched}
          </small>{' '}
          <strong>
            {revolverText().nextIs} <span class={`is-${peek}`}>{revolverText()[peek]}</span>
          </strong>
        </p>
      )}
      {isShown && searched && !peek && activeSeat !== mySeat && (
        <p class="note is-search">
          <Icon {...ITEM_LOOKS.search} /> <span>{text().searched}</span>
        </p>
      )}
      {isShown && mover.bombArmed && (
        <p class="note is-bomb">
          <Icon {...ITEM_LOOKS.bomb} /> <span>{text().bombArmed}</span>
        </p>
      )}
    </div>
  );
}
