import type { VNode } from 'preact';
import type { TableSnapshot } from '../../common/wire.ts';
import { BASE_PATH } from '../paths.ts';
import { ShuffleCheck } from '../shuffle/ShuffleCheck.tsx';
import { nameOf, text as shared } from '../strings.ts';
import { Invite } from './Invite.tsx';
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
  const { lastStep } = table;
  const { matchId, players, visibility } = frame.state;
  const atEnd = lastStep?.phase === 'over' && lastStep.matchId === matchId ? lastStep : frame.state;
  const mySeat = table.seat.value;
  const hasFreeSeat = players.some(({ id }) => !id);
  const endings: Record<string, (loser: string) => string> = {
    ...text().endings,
    ...client.text().endings,
  };

  return (
    <section class="card result" data-lost={mySeat >= 0 && !atEnd.winners.includes(mySeat)}>
      <div class="card-body">
        <div class="card-lead">
          <h2>{headline(atEnd, mySeat)}</h2>
          <p class="quiet">{endings[atEnd.ending]?.(namesOf(atEnd, false))}</p>
          {hasFreeSeat && mySeat >= 0 ? (
            <p>{text().seatIsFree}</p>
          ) : (
            <Lineup frame={frame} mySeat={mySeat} />
          )}
        </div>
        {hasFreeSeat && mySeat >= 0 && <Invite code={table.code} visibility={visibility} />}
        <ShuffleCheck matchId={matchId} witness={table.witness} />
      </div>
      <div class="button-row">
        <ReadyButton {...props} label={hasFreeSeat ? text().readyButton : text().rematch} />
        <a class="button is-large" href={BASE_PATH}>
          {shared().backToLobby}
        </a>
      </div>
    </section>
  );
}
