import type { VNode } from 'preact';
import type { Player } from '../../common/wire.ts';
import { nameOf } from '../strings.ts';
import { text } from './strings.ts';

/** `mover` is left out while nobody can move. */
export function TurnStatus({ mover, isMine }: { mover?: Player; isMine: boolean }): VNode {
  return (
    <p class="turn-status" role="status" data-mine={isMine}>
      {isMine && text().yourTurn}
      {!isMine && mover && (
        <>
          <span class="one-line">{nameOf(mover)}</span>
          {text().turnAfterName}
        </>
      )}
    </p>
  );
}
