import type { VNode } from 'preact';
import { livingAfter } from '../../../common/games/standoff/seats.ts';
import { SETUP } from '../../../common/games/standoff/setup.ts';
import { atSeat } from '../../../common/turns.ts';
import { text as sharedText } from '../../table/strings.ts';
import { useSecondsLeft } from '../../table/useSecondsLeft.ts';
import { Name } from '../../ui/Name.tsx';
import type { MatchModel } from './MatchModel.ts';
import type { PlayerInput } from './PlayerInput.ts';
import { tableText } from './tableStrings.ts';

/** A usual turn, with its cards and repeated shots. */
const USUAL_TURN_SECONDS = 8;

interface Props {
  match: MatchModel;
  input: PlayerInput;
}

/** What the viewer can do now, or how long they will wait. */
function hintFor({ match, input }: Props): string {
  const { hints } = tableText();
  const { players, activeSeat, cardsLeft } = match.state.value;
  const seat = match.table.seat.value;
  const own = players[seat];
  if (!own) return sharedText().youWatch;
  if (own.ghost) return own.returned ? hints.haunt : hints.tempt;
  if (own.hp === 0) return hints.out;
  if (seat !== activeSeat) {
    const turns = livingAfter(players, activeSeat).indexOf(seat) + 1;
    return turns === 1 ? hints.next : hints.waiting(turns, turns * USUAL_TURN_SECONDS);
  }
  if (!input.isMyTurn.value) return '';
  const cards = Math.min(cardsLeft, own.cards);
  return input.aim.value === null ? hints.aim(cards) : hints.fire(cards);
}

/** Whose turn it is, their clock, and what that means for the viewer. */
export function Prompt(props: Props): VNode {
  const { match, input } = props;
  const { frame } = match;
  const { activeSeat, clockFactor, liveLeft, blankLeft } = match.state.value;
  const left = useSecondsLeft(match.shooter.value === null ? 0 : frame.state.clockMs, frame.at);
  const seconds = left === null ? null : Math.min(left, (SETUP.turnMs * clockFactor) / 1000);
  // Before the first loading, the draw for the first shot is still running.
  const isDrawn = frame.state.phase === 'playing' || liveLeft + blankLeft > 0;
  const isMine = activeSeat === match.table.seat.value;
  return (
    <div class="prompt" data-mine={input.isMyTurn.value}>
      {isDrawn && (
        <>
          <p class="whose-turn">
            <span role="status">
              {isMine && sharedText().yourTurn}
              {!isMine && <Name player={atSeat(match.players.value, activeSeat)} />}
              {!isMine && sharedText().turnAfterName}
            </span>
            {seconds !== null && <small aria-hidden="true">{sharedText().seconds(seconds)}</small>}
          </p>
          <p class="quiet">{hintFor(props)}</p>
        </>
      )}
    </div>
  );
}
