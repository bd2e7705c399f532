import type { VNode } from 'preact';
import { isHouse, strengthOf } from '../../common/house.ts';
import { CLOCK_FACTORS, STRENGTHS } from '../../common/wire.ts';
import { me } from '../session.ts';
import { text as shared } from '../strings.ts';
import { text } from './strings.ts';
import type { TableProps } from './TableSession.ts';

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  options: readonly Value[];
  describe(option: Value): string;
  /** Resolves with whether the server has accepted it. */
  onChoose(option: Value): Promise<boolean>;
}

/** A setting of the table. A choice that the server has not accepted springs back. */
function Choice<Value extends string | number>(props: ChoiceProps<Value>): VNode {
  const { label, value, options, describe, onChoose } = props;
  async function choose(select: HTMLSelectElement): Promise<void> {
    if (!(await onChoose(options[select.selectedIndex] as Value))) select.value = String(value);
  }
  return (
    <select
      aria-label={label}
      value={value}
      onChange={({ currentTarget }) => choose(currentTarget)}
    >
      {options.map((option) => (
        <option key={option} value={option}>
          {describe(option)}
        </option>
      ))}
    </select>
  );
}

function TurnLength({ table, frame, client }: TableProps): VNode {
  const { hostId, clockFactor } = frame.state;
  const length = (factor: number): string => text().seconds((client.turnMs * factor) / 1000);
  if (hostId !== me.value?.id)
    return <small class="quiet">{`${text().turnLength}: ${length(clockFactor)}`}</small>;
  return (
    <Choice<number>
      label={text().turnLength}
      value={clockFactor}
      options={CLOCK_FACTORS}
      describe={(factor) => text().perTurn(length(factor))}
      onChoose={(factor) => table.ask('setClock', { clockFactor: factor })}
    />
  );
}

function HouseControls({ table, frame }: TableProps): VNode | null {
  const { players } = frame.state;
  const house = players.findLast(isHouse);
  if (!house) return null;
  return (
    <>
      <Choice
        label={text().strength}
        value={strengthOf(house)}
        options={STRENGTHS}
        describe={(strength) => shared().strengths[strength]}
        onChoose={(strength) => table.ask('setStrength', { strength })}
      />
      {players.length > 2 && (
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

/** Whether the viewer decides about the house here. */
function isHost({ frame }: TableProps): boolean {
  return frame.state.hostId === me.value?.id && !frame.state.quick;
}

/** With two seats, "Play the house" in the lobby does as much. */
export function FillSeatsButton(props: TableProps): VNode | null {
  const { players } = props.frame.state;
  if (!isHost(props) || players.length <= 2 || players.every(({ id }) => id)) return null;
  return (
    <button type="button" class="button fill-seats" onClick={() => props.table.ask('fillSeats')}>
      {text().fillSeats}
    </button>
  );
}

/** Between matches the host decides about the house, and at a private table about the clock. */
export function HostControls(props: TableProps): VNode {
  const hasClock = props.frame.state.visibility === 'private' && props.client.turnMs > 0;
  return (
    <div class="host-controls">
      {hasClock && <TurnLength {...props} />}
      {isHost(props) && <HouseControls {...props} />}
    </div>
  );
}
