import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { explain } from '../refusals.ts';
import { me } from '../session.ts';
import { text as shared } from '../strings.ts';
import { ChatBox, SaidLine } from '../table/ChatBox.tsx';
import { MuteButton } from '../table/MuteButton.tsx';
import { isSilenced } from '../table/muted.ts';
import { text as tableText } from '../table/strings.ts';
import type { TableSession } from '../table/TableSession.ts';
import { WithNames } from '../ui/Name.tsx';
import { useTitle } from '../ui/SitePage.tsx';
import { TopBar } from '../ui/TopBar.tsx';
import { useAction } from '../ui/useAction.ts';
import { firstChoice, GamePicker, StartButton } from './GamePicker.tsx';
import { PartyInvite } from './PartyInvite.tsx';
import type { PartyProps } from './PartySession.ts';
import { text } from './pageStrings.ts';
import { RoundTables } from './RoundTables.tsx';
import { Standings } from './Standings.tsx';
import { partyTitle } from './strings.ts';
import { viewerStatus } from './viewerStatus.ts';

/** Why the table that the viewer follows is not on the page. */
function TableTrouble({ table }: { table: TableSession }): VNode {
  const status = table.connection.status.value;
  if (status.kind === 'reconnecting') {
    const { socketBlockedHint, reconnecting } = tableText();
    return <p role="status">{status.isSocketBlocked ? socketBlockedHint : reconnecting}</p>;
  }
  const refusal = status.kind === 'refused' && status.code !== 'open_elsewhere' && status.code;
  return (
    <>
      <p role="status">{refusal ? explain(refusal) : tableText().openElsewhere}</p>
      <button
        type="button"
        class="button is-large is-brass"
        onClick={() => table.connection.join({ takeOver: true })}
      >
        {refusal ? shared().tryAgain : tableText().continueHere}
      </button>
    </>
  );
}

function Waiting(props: PartyProps): VNode {
  const { session, party } = props;
  const action = useAction();
  const isSittingOut = session.membership.own.value?.status === 'sittingOut';
  if (session.follower.ownTable.value) return <p role="status">{tableText().roundStarted}</p>;
  return (
    <>
      <p class="party-status" role="status">
        {action.problem || <WithNames text={viewerStatus(props)} players={[party.host]} />}
      </p>
      {isSittingOut && (
        <button
          type="button"
          class="button"
          onClick={() => action.run(() => session.setPlaying(true))}
        >
          {text().playAgain}
        </button>
      )}
    </>
  );
}

/** The party between tables: the invite, the standings, the chat, and the host's choice of a game. */
export function PartyHome(props: PartyProps): VNode {
  const { session, party } = props;
  const { feed, follower, membership, dialog } = session;
  const [choice, setChoice] = useState(firstChoice(party));
  const [isChatOpen, setChatOpen] = useState(false);
  const lines = feed.chat.value;
  const lastRead = useRef(lines.at(-1)?.id);
  if (isChatOpen) lastRead.current = lines.at(-1)?.id;
  const unread = lines
    .slice(lines.findIndex(({ id }) => id === lastRead.current) + 1)
    .filter(({ playerId }) => playerId !== me.value?.id && !isSilenced(playerId)).length;
  const table = follower.table.value;
  const isPicking = membership.isHost.value && party.phase !== 'playing';
  const isGathering = party.phase === 'gathering';
  useTitle(follower.ownTable.value && !table ? tableText().roundStarted : partyTitle(party));

  function foot(): VNode {
    if (table) return <TableTrouble table={table} />;
    return isPicking ? <StartButton {...props} choice={choice} /> : <Waiting {...props} />;
  }

  return (
    <div class="party-page" data-phase={party.phase} data-chat-open={isChatOpen}>
      <TopBar>
        <h1 translate={false}>{partyTitle(party)}</h1>
        {!isGathering && (
          <button type="button" class="button" onClick={() => (dialog.value = 'invite')}>
            {tableText().invite}
          </button>
        )}
        <button
          type="button"
          class="button when-narrow"
          aria-expanded={isChatOpen}
          onClick={() => setChatOpen(!isChatOpen)}
        >
          {tableText().chat}
          {unread > 0 && <span class="unread">{Math.min(unread, 9)}</span>}
        </button>
        <button type="button" class="button" onClick={() => (dialog.value = 'menu')}>
          {tableText().menu}
        </button>
      </TopBar>
      <main class="party-main">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
        <div class="party-scroll" tabIndex={0}>
          <div class="party-columns">
            <div>
              {isGathering && (
                <section class="panel party-welcome">
                  <PartyInvite party={party} />
                </section>
              )}
              {party.phase === 'playing' && <RoundTables {...props} />}
              <Standings party={party} />
            </div>
            {isPicking && <GamePicker party={party} choice={choice} onChoose={setChoice} />}
          </div>
        </div>
        <div class="party-foot">{foot()}</div>
      </main>
      <ChatBox
        code={party.code}
        title={tableText().partyChat}
        tools={<MuteButton players={[]} lines={lines} />}
        isLive={feed.status.value === 'live'}
        onSend={(line) => session.ask('chat', { text: line })}
        onClose={() => setChatOpen(false)}
      >
        {lines.map((line) => (
          <SaidLine key={line.id} line={line} />
        ))}
      </ChatBox>
      <div class="link-status" role="status">
        {feed.status.value === 'offline' && <p>{tableText().reconnecting}</p>}
      </div>
    </div>
  );
}
