import type { VNode } from 'preact';
import { isHouse } from '../../common/house.ts';
import type { TableSnapshot } from '../../common/tableState.ts';
import { gameEntry } from '../games/index.ts';
import { nameOf } from '../strings.ts';
import { WithNames } from '../ui/Name.tsx';
import { SeatControls } from './HostControls.tsx';
import { InviteLink } from './Invite.tsx';
import { text } from './strings.ts';
import type { TableProps } from './TableSession.ts';

interface Props extends TableProps {
  atEnd: TableSnapshot;
}

function statusOf({ table, frame, game, atEnd }: Props): string {
  const { players, quick } = frame.state;
  const free = players.filter(({ id }) => !id).length;
  const newcomers = players.filter(
    (player) => player.id && !isHouse(player) && !atEnd.players.some(({ id }) => id === player.id),
  );
  if (table.isClosed.value) return text().closed;
  if (table.hasLostSeat.value) return text().seatLost;
  if (free > 0 && quick) return text().opponentGone;
  if (free > 0) {
    const missing = gameEntry(game).seats.min - (players.length - free);
    return missing > 0 ? text().playersNeeded(missing) : text().playersOrStart(free);
  }
  if (newcomers.length > 0) return text().satDown(newcomers.map(nameOf));
  return players[table.seat.value]?.ready ? text().waitingForOthers(players.length) : '';
}

/** The part of the result card that says what the next match is waiting for, with the buttons to start it. */
export function NextMatch(props: Props): VNode {
  const { table, frame } = props;
  const { players, quick } = frame.state;
  const isOpen = !quick && !table.isClosed.value;
  return (
    <div class="next-match">
      <p role="status">
        <WithNames text={statusOf(props)} players={players} />
      </p>
      {isOpen && players.some(({ id }) => !id) && <InviteLink code={table.code} />}
      {isOpen && <SeatControls {...props} />}
    </div>
  );
}
