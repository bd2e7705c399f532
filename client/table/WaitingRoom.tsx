import type { VNode } from 'preact';
import { HostControls } from './HostControls.tsx';
import { Invite } from './Invite.tsx';
import { Lineup } from './Lineup.tsx';
import { ReadyButton } from './ReadyButton.tsx';
import { text } from './strings.ts';
import type { TableProps } from './TableFrame.tsx';

/** The players of a quick match have said that they are ready by joining the queue. */
function Gathering({ table, frame }: TableProps): VNode {
  return (
    <section class="card gathering">
      <div class="card-lead">
        <h2>{text().found}</h2>
        <Lineup frame={frame} mySeat={table.seat.value} />
      </div>
      <p class="quiet watch-note">{text().gathering}</p>
    </section>
  );
}

export function WaitingRoom(props: TableProps): VNode {
  const { table, frame, client } = props;
  const { players, visibility, quick, clockFactor } = frame.state;
  const hasFreeSeat = players.some(({ id }) => !id);
  if (quick) return <Gathering {...props} />;
  return (
    <section class="card waiting-room">
      <div class="card-body">
        <div class="card-lead">
          <h2>{hasFreeSeat ? text().waitingTitle : text().readyTitle}</h2>
          <Lineup frame={frame} mySeat={table.seat.value} />
          <HostControls {...props} />
        </div>
        {hasFreeSeat ? (
          <Invite code={table.code} visibility={visibility} />
        ) : (
          <client.Rules turnMs={client.turnMs * clockFactor} />
        )}
      </div>
      <ReadyButton {...props} label={text().readyButton} />
    </section>
  );
}
