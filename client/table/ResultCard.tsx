import type { VNode } from 'preact';
import { isHouse } from '../../common/house.ts';
import type { TableSnapshot } from '../../common/wire.ts';
import { gameEntry, lobbyOf } from '../games/index.ts';
import { BASE_PATH, matchPath, queuePath } from '../paths.ts';
import { me } from '../session.ts';
import { ShuffleCheck } from '../shuffle/ShuffleCheck.tsx';
import { nameOf, text as shared } from '../strings.ts';
import { RatingChange } from '../ui/RatingChange.tsx';
import { ShareButton } from '../ui/ShareButton.tsx';
import { HostControls } from './HostControls.tsx';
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
  if (state.players.length === 1 && state.winners.length === 0) return text().runOver;
  if (state.winners.length === 0) return text().nobodyWins;
  const isTie = state.winners.length > 1;
  if (mySeat < 0) return isTie ? text().tie : text().wins(namesOf(state, true));
  if (!state.winners.includes(mySeat)) return text().youLose;
  return isTie ? text().sharedWin : text().youWin;
}

/** What the match did to the viewer's rating, where the line-up does not show it, and how to keep that. */
function Stakes({
  atEnd,
  mySeat,
  isAlone,
  signUp,
}: {
  atEnd: TableSnapshot;
  mySeat: number;
  isAlone: boolean;
  signUp: VNode;
}): VNode | null {
  const own = atEnd.players[mySeat];
  if (!atEnd.rated || !own) {
    const isRepeat = atEnd.quick && atEnd.winners.length > 0 && !own?.bot;
    return isRepeat ? <small class="quiet stakes">{text().repeatUnrated}</small> : null;
  }
  if (!isAlone && me.value?.account) return null;
  return (
    <p class="stakes">
      {isAlone && (
        <span>
          {text().yourRating} {own.rating} <RatingChange change={own.ratingChange} />
        </span>
      )}
      {!me.value?.account && signUp}
    </p>
  );
}

export function ResultCard(props: TableProps): VNode {
  const { table, frame, client } = props;
  const { lastStep } = table;
  const { matchId, players, visibility } = frame.state;
  const atEnd = lastStep?.phase === 'over' && lastStep.matchId === matchId ? lastStep : frame.state;
  const mySeat = table.seat.value;
  const hasFreeSeat = players.some(({ id }) => !id);
  const isAlone = mySeat >= 0 && hasFreeSeat && players.length === 2;
  const { hasReview, shuffleName } = gameEntry(props.game);
  const keepSeat = (): void => {
    table.keepsSeat = true;
  };
  const signUp = (
    <a href={`${BASE_PATH}signup${isAlone ? '' : `?table=${table.code}`}`} onClick={keepSeat}>
      {text().keepRating}
    </a>
  );
  const wasQueued = mySeat >= 0 && atEnd.quick && players.length > 1;
  const isToldAlready = wasQueued && atEnd.ending === 'left';
  const isClosed = atEnd.quick && hasFreeSeat;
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
          {client.Finish && <client.Finish state={atEnd} seat={mySeat} keepSeat={keepSeat} />}
          {isAlone
            ? !isToldAlready && <p>{wasQueued ? text().opponentGone : text().seatIsFree}</p>
            : players.length > 1 && <Lineup {...props} />}
        </div>
        {isAlone && !wasQueued && <Invite code={table.code} visibility={visibility} />}
        {mySeat >= 0 && players.length > 1 && (
          <Stakes atEnd={atEnd} mySeat={mySeat} isAlone={isAlone} signUp={signUp} />
        )}
        {/* In a tab of its own, so that the seat is kept for a rematch. */}
        <a
          class="button"
          href={matchPath(matchId, hasReview ? 'review' : '')}
          target="_blank"
          rel="noopener"
        >
          {hasReview ? (client.text().review ?? text().luckOrSkill) : shared().replay}
        </a>
        <ShareButton path={matchPath(matchId)} />
        {shuffleName && (
          <ShuffleCheck name={shuffleName()} matchId={matchId} witness={table.witness} />
        )}
        {(players.some(isHouse) || (hasFreeSeat && !isAlone)) && <HostControls {...props} />}
      </div>
      <div class="button-row">
        {!isClosed && (
          <ReadyButton
            {...props}
            label={isAlone ? text().readyButton : (client.text().again ?? text().rematch)}
          />
        )}
        {wasQueued && (
          <a class={`button is-large ${isClosed ? 'is-brass' : ''}`} href={queuePath(props.game)}>
            {text().newOpponent}
          </a>
        )}
        <a class="button is-large" href={lobbyOf(props.game)}>
          {wasQueued ? text().lobby : shared().backToLobby}
        </a>
      </div>
    </section>
  );
}
