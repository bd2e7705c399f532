import type { VNode } from 'preact';
import type { Player } from '../../common/wire.ts';
import { HostControls, SeatControls } from './HostControls.tsx';
import { Invite } from './Invite.tsx';
import { Lineup } from './Lineup.tsx';
import { ReadyButton } from './ReadyButton.tsx';
import { RulesOfTable } from './RulesOfTable.tsx';
import { text } from './strings.ts';
import type { TableProps } from './TableSession.ts';

/** The players of a quick match have said that they are ready by joining the queue. */
function Gathering(props: TableProps): VNode {
  return (
    <section class="card gathering">
      <div class="card-lead">
        <h2>{text().found(props.frame.state.players.length)}</h2>
        <Lineup {...props} />
      </div>
      <p class="quiet watch-note">{text().gathering}</p>
    </section>
  );
}

function titleFor(players: Player[]): string {
  const seated = players.filter(({ id }) => id).length;
  if (seated === players.length) return text().readyTitle;
  return players.length > 2
    ? text().waitingForPlayers(seated, players.length)
    : text().waitingTitle;
}

export function WaitingRoom(props: TableProps): VNode {
  const { table, frame } = props;
  const { players, visibility, quick } = frame.state;
  const hasFreeSeat = players.some(({ id }) => !id);
  if (quick) return <Gathering {...props} />;
  return (
    <section class="card waiting-room" data-crowded={players.length > 2}>
      <div class="card-body">
        <div class="card-lead">
          <h2>{titleFor(players)}</h2>
          <Lineup {...props} />
          {table.hasLostSeat.value && <p class="problem">{text().seatLost}</p>}
          <HostControls {...props} />
        </div>
        {hasFreeSeat ? (
          <Invite code={table.code} visibility={visibility} />
        ) : (
          <RulesOfTable {...props} />
        )}
        {/* Show the rules now: a player who is ready by sitting down has no later chance to read them. */}
        {hasFreeSeat && players.length > 2 && <RulesOfTable {...props} />}
      </div>
      <div class="card-foot">
        <SeatControls {...props} />
        <ReadyButton {...props} label={text().readyButton} />
      </div>
    </section>
  );
}
