import type { VNode } from 'preact';
import type { Player } from '../../common/wire.ts';
import { Name } from '../ui/Name.tsx';
import { text } from './strings.ts';

/** `mover` is left out while nobody can move. */
export function TurnStatus({ mover, isMine }: { mover?: Player; isMine: boolean }): VNode {
  return (
    <p class="turn-status" role="status" data-mine={isMine}>
      {isMine && text().yourTurn}
      {!isMine && mover && (
        <>
          <Name player={mover} />
          {text().turnAfterName}
        </>
      )}
    </p>
  );
}
