import type { VNode } from 'preact';
import { shotAt } from '../../../common/games/roulette/position.ts';
import { SETUP } from '../../../common/games/roulette/setup.ts';
import type { Aim } from '../../../common/games/roulette/types.ts';
import { text as revolverText } from '../../revolver/strings.ts';
import { useKeys } from '../../table/keys.ts';
import { text as tableText } from '../../table/strings.ts';
import { TurnStatus } from '../../table/TurnStatus.tsx';
import { Chance } from './Chance.tsx';
import type { Duel } from './Duel.ts';
import { text } from './strings.ts';

export function Controls({ duel, seat }: { duel: Duel; seat: number }): VNode {
  const isMyTurn = duel.isMyTurn.value;
  const slotKeys = Array.from({ length: SETUP.slots }, (_, slot) => [
    slot + 1,
    () => duel.useSlot(slot),
  ]);

  useKeys({
    ArrowUp: () => duel.aim('enemy'),
    ArrowDown: () => duel.aim('self'),
    Space: () => duel.fire(),
    ...Object.fromEntries(slotKeys),
  });

  const aimButton = (target: Aim, label: string, key: string): VNode => (
    <button
      type="button"
      class="button is-large aim"
      data-target={target}
      aria-pressed={duel.aimOf(seat) === target}
      aria-disabled={!isMyTurn && !duel.isInSuspense.value}
      onClick={() => duel.aim(target)}
    >
      {label} <kbd>{key}</kbd>
      <Chance advice={duel.advice.value} action={shotAt(target)} />
    </button>
  );

  return (
    <div class="controls" data-seated={seat >= 0}>
      <TurnStatus mover={duel.frame.state.players[duel.mover.value ?? -1]} isMine={isMyTurn} />
      {seat < 0 ? (
        <p class="quiet">{tableText().youWatch}</p>
      ) : (
        <>
          {aimButton('self', revolverText().myself, '↓')}
          {aimButton('enemy', text().opponent, '↑')}
          <button
            type="button"
            class="button is-large is-red fire"
            aria-disabled={!isMyTurn}
            onClick={() => duel.fire()}
          >
            {text().fire} <kbd>Space</kbd>
          </button>
        </>
      )}
    </div>
  );
}
