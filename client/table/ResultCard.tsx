import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { TableSnapshot } from '../../common/wire.ts';
import { BASE_PATH } from '../paths.ts';
import { nameOf, text as shared } from '../strings.ts';
import { focusUnlessBusy } from './keys.ts';
import { Lineup } from './Lineup.tsx';
import { ReadyButton } from './ReadyButton.tsx';
import { text } from './strings.ts';
import type { TableProps } from './TableFrame.tsx';

function namesOf({ players, winners }: TableSnapshot, hasWon: boolean): string {
  const named = players.filter((_, seat) => winners.includes(seat) === hasWon);
  return named.map((player) => (player.id ? nameOf(player) : text().opponent)).join(', ');
}

function headline(state: TableSnapshot, mySeat: number): string {
  if (state.winners.length === 0) return text().nobodyWins;
  if (mySeat < 0) return text().wins(namesOf(state, true));
  return state.winners.includes(mySeat) ? text().youWin : text().youLose;
}

export function ResultCard(props: TableProps): VNode {
  const { table, frame, client } = props;
  const card = useRef<HTMLElement>(null);
  const { lastStep } = table;
  const atEnd =
    lastStep?.phase === 'over' && lastStep.matchId === frame.state.matchId ? lastStep : frame.state;
  const mySeat = table.seat.value;
  const endings: Record<string, (loser: string) => string> = {
    ...text().endings,
    ...client.text().endings,
  };

  // The card takes the focus rather than its button, so that a last press of Space starts nothing.
  useEffect(() => focusUnlessBusy(card.current), []);

  return (
    <section
      ref={card}
      class="card result"
      tabIndex={-1}
      data-lost={mySeat >= 0 && !atEnd.winners.includes(mySeat)}
    >
      <div class="card-body">
        <div class="card-lead">
          <h2>{headline(atEnd, mySeat)}</h2>
          <p class="quiet">{endings[atEnd.ending]?.(namesOf(atEnd, false))}</p>
          <Lineup frame={frame} mySeat={mySeat} />
        </div>
      </div>
      <div class="button-row">
        <ReadyButton {...props} label={text().rematch} />
        <a class="button is-large" href={BASE_PATH}>
          {shared().backToLobby}
        </a>
      </div>
    </section>
  );
}
