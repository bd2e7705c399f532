import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { gameEntry } from '../games/index.ts';
import { useFocusAfterPause } from './keys.ts';
import { text } from './strings.ts';
import type { TableProps } from './TableSession.ts';

interface Props extends TableProps {
  label: string;
}

/** The button for the next match: get ready, take that back, or take a free seat. */
export function ReadyButton({ table, frame, game, label }: Props): VNode {
  const button = useRef<HTMLButtonElement>(null);
  const { players, phase } = frame.state;
  const me = players[table.seat.value];

  useFocusAfterPause(button);

  const canGrow = phase === 'over' && players.length < gameEntry(game).seats.max;
  if (!me && !canGrow && players.every(({ id }) => id))
    return (
      <p class="quiet watch-note">{players.length > 1 ? text().notices.full : text().youWatch}</p>
    );

  function press(): void {
    // The next match is not a rematch, so the old result is dismissed.
    if (!me || phase === 'waiting') table.result.dismiss();
    if (!me) void table.connection.join({ watch: false });
    else if (me.ready) void table.ask('unready');
    else table.ready();
  }

  const seatedLabel = me?.ready ? text().unready : label;
  return (
    <button
      ref={button}
      type="button"
      class={`button is-large ${me?.ready ? '' : 'is-brass'}`}
      onClick={press}
    >
      {me ? seatedLabel : text().takeSeat}
    </button>
  );
}
