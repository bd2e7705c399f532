import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isHouse, strengthOf } from '../../common/house.ts';
import { CLOCK_FACTORS, STRENGTHS } from '../../common/wire.ts';
import { gameEntry } from '../games/index.ts';
import { me } from '../session.ts';
import { text as shared } from '../strings.ts';
import { Dialog } from '../ui/Dialog.tsx';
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

/** A control for a table's setting. It reverts if the server does not accept the choice. */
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

function HouseControls({ table, frame, game }: TableProps): VNode | null {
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
      {gameEntry(game).seats.max > 2 && (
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

/** Whether the viewer may manage the house at this table. */
function isHost({ frame }: TableProps): boolean {
  return frame.state.hostId === me.value?.id && !frame.state.quick;
}

/** The host's buttons to fill the free seats or start without them. Games for two do not need them. */
export function SeatControls(props: TableProps): VNode | null {
  const { table, frame, game } = props;
  const { players } = frame.state;
  const { min, max } = gameEntry(game).seats;
  const seated = players.filter(({ id }) => id).length;
  if (!isHost(props) || max <= 2 || seated === max) return null;
  return (
    <div class="host-controls">
      <button type="button" class="button" onClick={() => table.ask('fillSeats')}>
        {text().fillSeats}
      </button>
      <button
        type="button"
        class="button"
        aria-disabled={seated < min || seated === players.length}
        onClick={() => table.ask('start')}
      >
        {text().startWith(Math.max(seated, min))}
      </button>
    </div>
  );
}

/** The host edits the options in a dialog, and everyone else reads them. */
function OptionsControl({ table, frame, client }: TableProps): VNode | null {
  const [draft, setDraft] = useState<object | null>(null);
  if (!client.options) return null;
  const { Fields, describe } = client.options;
  const options: object = JSON.parse(frame.state.options);
  if (frame.state.hostId !== me.value?.id) return <small class="quiet">{describe(options)}</small>;

  async function save(event: Event): Promise<void> {
    event.preventDefault();
    setDraft(null);
    await table.ask('setOptions', { options: draft });
  }

  return (
    <>
      <button
        type="button"
        class="button options-button one-line"
        title={text().options}
        onClick={() => setDraft(options)}
      >
        {describe(options)}
      </button>
      {draft && (
        <Dialog title={text().options} onClose={() => setDraft(null)}>
          <form class="options-form" onSubmit={save}>
            <Fields options={draft} onChange={setDraft} />
            <button type="submit" class="button is-brass">
              {text().saveOptions}
            </button>
          </form>
        </Dialog>
      )}
    </>
  );
}

/** Between matches the host decides about the house, and at a private table about the clock and the options. */
export function HostControls(props: TableProps): VNode {
  const isPrivate = props.frame.state.visibility === 'private';
  return (
    <div class="host-controls">
      {isPrivate && props.client.turnMs > 0 && <TurnLength {...props} />}
      {isPrivate && <OptionsControl {...props} />}
      {isHost(props) && <HouseControls {...props} />}
    </div>
  );
}
