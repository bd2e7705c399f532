import type { VNode } from 'preact';
import { Invite } from './Invite.tsx';
import { Lineup } from './Lineup.tsx';
import { ReadyButton } from './ReadyButton.tsx';
import { text } from './strings.ts';
import type { TableProps } from './TableFrame.tsx';

export function WaitingRoom(props: TableProps): VNode {
  const { table, frame, client } = props;
  const hasFreeSeat = frame.state.players.some(({ id }) => !id);
  return (
    <section class="card waiting-room">
      <div class="card-body">
        <div class="card-lead">
          <h2>{hasFreeSeat ? text().waitingTitle : text().readyTitle}</h2>
          <Lineup frame={frame} mySeat={table.seat.value} />
        </div>
        {hasFreeSeat ? (
          <Invite code={table.code} visibility={frame.state.visibility} />
        ) : (
          <client.Rules />
        )}
      </div>
      <ReadyButton {...props} label={text().readyButton} />
    </section>
  );
}
