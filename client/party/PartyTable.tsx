import podium from 'game-icons/podium';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useAnnouncementFeed } from '../announcement.ts';
import { useFocusAfterPause } from '../table/keys.ts';
import { TableFrame } from '../table/TableFrame.tsx';
import type { PartySlots, TableProps } from '../table/TableSession.ts';
import { Icon } from '../ui/Icon.tsx';
import type { PartyProps } from './PartySession.ts';
import { text } from './pageStrings.ts';
import { ReadyCard } from './ReadyCard.tsx';
import { roundTitle } from './RoundTables.tsx';
import { viewerStatus } from './viewerStatus.ts';

function WatchBar({ code, ...props }: PartyProps & { code: string }): VNode {
  const { follower } = props.session;
  const running = props.party.tables.filter(({ done }) => !done);
  const next = running[(running.findIndex((table) => table.code === code) + 1) % running.length];
  return (
    <div class="watch-bar">
      <p class="party-status" role="status">
        {props.party.phase === 'playing' && viewerStatus(props)}
      </p>
      {next && next.code !== code && (
        <button type="button" class="button" onClick={() => follower.watch(next.code)}>
          {text().nextTable}
        </button>
      )}
      <button type="button" class="button" onClick={() => follower.stopWatching()}>
        {text().standings}
      </button>
    </div>
  );
}

function AfterMatch({ session }: PartyProps): VNode {
  const { follower, membership } = session;
  const button = useRef<HTMLButtonElement>(null);
  useFocusAfterPause(button);
  const goesOn = follower.running.value.some(({ code }) => code !== follower.table.value?.code);
  const gained = follower.party.value?.phase === 'between' ? membership.own.value?.gained : null;
  const watchOrPlay = follower.ownTable.value && goesOn ? text().toNextRound : text().watchOthers;
  return (
    <>
      <p class="round-points" role="status">
        {typeof gained === 'number' ? text().gained(gained) : goesOn && text().pointsLater}
      </p>
      <button
        ref={button}
        type="button"
        class="button is-large move-on"
        onClick={() => follower.moveOn()}
      >
        {goesOn ? watchOrPlay : text().toStandings}
      </button>
    </>
  );
}

/** The table page, with the party's own parts in it. */
export function PartyTable({ shown, ...props }: PartyProps & { shown: TableProps }): VNode {
  const { session, party } = props;
  const { table } = shown;
  const { dialog } = session;
  // The party may go on to its next round while this table is still on the page.
  const round = useRef(party).current;
  useAnnouncementFeed(table.connection.status.value.kind === 'open');

  const hasDialog = dialog.value !== null;
  useEffect(() => {
    table.hasDialog.value = hasDialog;
  }, [table, hasDialog]);

  // A countdown starts without the player's action, so no dialog may cover the board.
  const isStarting = shown.frame.state.startsInMs > 0 && table.seat.value >= 0;
  useEffect(() => {
    if (isStarting) dialog.value = null;
  }, [dialog, isStarting]);

  const slots: PartySlots = {
    title: text().round(round.round),
    button: (
      <button
        type="button"
        class="button party-button"
        title={text().party}
        aria-label={text().party}
        onClick={() => (dialog.value = 'standings')}
      >
        <Icon path={podium} color="var(--brass)" />
        <span class="when-wide">{text().party}</span>
      </button>
    ),
    banner: table.seat.value < 0 ? <WatchBar {...props} code={table.code} /> : null,
    readyCard: <ReadyCard {...shown} title={roundTitle(round)} isNewGame={round.isNewGame} />,
    afterMatch: <AfterMatch {...props} />,
    onLeave: () => (dialog.value = 'leave'),
  };
  return <TableFrame {...shown} party={slots} />;
}
