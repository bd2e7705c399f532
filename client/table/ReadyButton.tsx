import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { focusUnlessBusy } from './keys.ts';
import { text } from './strings.ts';
import type { TableProps } from './TableFrame.tsx';

interface Props extends TableProps {
  label: string;
}

/** The viewer's way into the next match: get ready, take a free seat, or neither. */
export function ReadyButton({ table, frame, label }: Props): VNode {
  const button = useRef<HTMLButtonElement>(null);
  const { players } = frame.state;
  const me = players[table.seat.value];

  useEffect(() => focusUnlessBusy(button.current), []);

  if (!me && players.every(({ id }) => id))
    return (
      <p class="quiet watch-note">{players.length > 1 ? text().notices.full : text().youWatch}</p>
    );

  function press(): void {
    if (!me) void table.connection.join({ watch: false });
    else if (!me.ready) table.ready();
  }

  const seatedLabel = me?.ready ? text().waitingForOthers(players.length) : label;
  return (
    <button
      ref={button}
      type="button"
      class="button is-brass is-large"
      aria-disabled={me?.ready}
      onClick={press}
    >
      {me ? seatedLabel : text().takeSeat}
    </button>
  );
}
