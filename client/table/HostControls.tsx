import type { VNode } from 'preact';
import { isHouse, STRENGTHS, strengthOf } from '../../common/house.ts';
import { CLOCK_FACTORS } from '../../common/wire.ts';
import { me } from '../session.ts';
import { nameOf, text as shared } from '../strings.ts';
import { text } from './strings.ts';
import type { TableProps } from './TableFrame.tsx';

function TurnLength({ table, frame, client }: TableProps): VNode {
  const { hostId, clockFactor } = frame.state;
  const length = (factor: number): string => text().seconds((client.turnMs * factor) / 1000);
  if (hostId !== me.value?.id)
    return <small class="quiet">{`${text().turnLength}: ${length(clockFactor)}`}</small>;
  return (
    <select
      aria-label={text().turnLength}
      value={clockFactor}
      onChange={({ currentTarget }) =>
        table.ask('setClock', { clockFactor: Number(currentTarget.value) })
      }
    >
      {CLOCK_FACTORS.map((factor) => (
        <option key={factor} value={factor}>
          {text().perTurn(length(factor))}
        </option>
      ))}
    </select>
  );
}

function HouseControls({ table, frame }: TableProps): VNode {
  const { players } = frame.state;
  const house = players.findLast(isHouse);
  // With two seats, "Play the house" in the lobby does as much.
  const isLarge = players.length > 2;
  const hasFreeSeat = players.some(({ id }) => !id);
  return (
    <>
      {house && (
        <select
          aria-label={text().strength}
          value={strengthOf(house)}
          onChange={({ currentTarget }) =>
            table.ask('setStrength', { strength: currentTarget.value })
          }
        >
          {STRENGTHS.map((strength) => (
            <option key={strength} value={strength}>
              {shared().strengths[strength]}
            </option>
          ))}
        </select>
      )}
      {isLarge && hasFreeSeat && (
        <button type="button" class="button fill-seats" onClick={() => table.ask('fillSeats')}>
          {text().fillSeats}
        </button>
      )}
      {isLarge && house && (
        <button
          type="button"
          class="button is-plain"
          onClick={() => table.ask('remove', { playerId: house.id })}
        >
          {text().removeBot}
        </button>
      )}
    </>
  );
}

/** Between matches the host decides about the house, and at a private table about the clock and who stays. */
export function HostControls(props: TableProps): VNode {
  const { table, frame, client } = props;
  const { visibility, hostId, players, quick } = frame.state;
  const isPrivate = visibility === 'private';
  const isHost = hostId === me.value?.id && !quick;
  const removable = players.filter(
    (player) => isHost && isPrivate && player.id && player.id !== hostId && !isHouse(player),
  );
  return (
    <div class="host-controls">
      {isPrivate && client.turnMs > 0 && <TurnLength {...props} />}
      {isHost && <HouseControls {...props} />}
      {removable.map((player) => (
        <button
          key={player.id}
          type="button"
          class="button is-plain"
          onClick={() => table.ask('remove', { playerId: player.id })}
        >
          <span class="one-line">{text().remove(nameOf(player))}</span>
        </button>
      ))}
    </div>
  );
}
