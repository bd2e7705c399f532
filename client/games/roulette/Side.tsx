import type { VNode } from 'preact';
import { SETUP } from '../../../common/games/roulette/setup.ts';
import type { Slot } from '../../../common/games/roulette/types.ts';
import { atSeat } from '../../../common/turns.ts';
import { text as revolverText } from '../../revolver/strings.ts';
import { nameOf } from '../../strings.ts';
import { SeatBadge } from '../../table/SeatBadge.tsx';
import type { TableView } from '../../table/TableView.ts';
import { Chance } from './Chance.tsx';
import type { Duel } from './Duel.ts';
import { text } from './strings.ts';

interface Props {
  table: TableView;
  duel: Duel;
  seat: number;
}

function SlotBox({ table, duel, seat, slot, item }: Props & { slot: number; item: Slot }): VNode {
  const about = item ? text().items[item] : null;
  const label = text().slot(slot + 1, about?.name ?? text().emptySlot);
  return (
    <li class="slot" data-anchor={`slot-${seat}-${slot}`}>
      {seat === table.seat.value ? (
        <button
          type="button"
          aria-label={label}
          aria-disabled={!item || !duel.isMyTurn.value}
          onClick={() => duel.useSlot(slot)}
        >
          <span>{slot + 1}</span>
        </button>
      ) : (
        <span class="for-readers">{label}</span>
      )}
      {seat === table.seat.value && <Chance advice={duel.advice.value} action={item} />}
      {about && (
        <p class="slot-tip" aria-hidden="true">
          <strong>{about.name}</strong> {about.effect}
        </p>
      )}
    </li>
  );
}

/** One player's edge of the table. The scene draws the hearts and items into these boxes. */
export function Side(props: Props): VNode {
  const { table, duel, seat } = props;
  const { frame } = duel;
  const player = atSeat(frame.state.players, seat);
  return (
    <section class={`side ${seat === duel.nearSeat.value ? 'is-near' : 'is-far'}`}>
      <SeatBadge
        table={table}
        frame={frame}
        seat={seat}
        turnMs={duel.mover.value === seat ? SETUP.turnMs * frame.state.clockFactor : null}
      >
        <div
          class="hearts"
          style={{ '--hearts': duel.maxHp }}
          data-anchor={`hearts-${seat}`}
          role="img"
          aria-label={revolverText().hp(player.hp, frame.state.maxHp)}
        />
      </SeatBadge>
      <ul class="rack" aria-label={text().itemsOf(nameOf(player))}>
        {player.items.map((item, slot) => (
          <SlotBox key={slot} {...props} slot={slot} item={item} />
        ))}
      </ul>
    </section>
  );
}
