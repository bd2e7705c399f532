import type { VNode } from 'preact';
import { CLOCK_FACTORS, isHouse, STRENGTHS, strengthOf } from '../../common/wire.ts';
import { me } from '../session.ts';
import { nameOf, text as shared } from '../strings.ts';
import { text } from './strings.ts';
import type { TableProps } from './TableFrame.tsx';

/** Between matches at a private table: its host sets the clock and removes people, and the rest see the clock. */
export function HostControls({ table, frame, client }: TableProps): VNode | null {
  const { visibility, hostId, clockFactor, players } = frame.state;
  const turnLength = (factor: number): string => text().seconds((client.turnMs * factor) / 1000);
  if (visibility !== 'private') return null;
  if (hostId !== me.value?.id) {
    return <small class="quiet">{`${text().turnLength}: ${turnLength(clockFactor)}`}</small>;
  }
  const house = players.find(isHouse);
  const removable = players.filter(
    (player) => player.id && player.id !== hostId && !isHouse(player),
  );
  return (
    <div class="host-controls">
      <select
        aria-label={text().turnLength}
        value={clockFactor}
        onChange={({ currentTarget }) =>
          table.ask('setClock', { factor: Number(currentTarget.value) })
        }
      >
        {CLOCK_FACTORS.map((factor) => (
          <option key={factor} value={factor}>
            {text().perTurn(turnLength(factor))}
          </option>
        ))}
      </select>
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
