import type { VNode } from 'preact';
import { countsOf } from '../../../common/games/flip/rules.ts';
import type { FlipSnapshot } from '../../../common/games/flip/types.ts';
import type { SeatProps } from '../../table/GameClient.ts';
import { Icon } from '../../ui/Icon.tsx';
import { suitOf } from './colours.ts';
import { text } from './strings.ts';

/** A card in miniature. */
export function SuitMark({ seat }: { seat: number }): VNode {
  const { name, path, color, ink } = suitOf(seat);
  return (
    <span class="suit" role="img" aria-label={text().colours[name]} style={{ background: color }}>
      <Icon path={path} color={ink} />
    </span>
  );
}

export function SeatMark({ seat, state }: SeatProps<FlipSnapshot>): VNode {
  const { id, out } = state.players[seat] ?? {};
  const hasPlayed = state.phase === 'over' && id;
  return (
    <span class="seat-suit">
      <SuitMark seat={seat} />
      {hasPlayed ? (
        <strong>{out ? <small>{text().out}</small> : countsOf(state)[seat]}</strong>
      ) : (
        <small aria-hidden="true">{text().colours[suitOf(seat).name]}</small>
      )}
    </span>
  );
}
