import crown from 'game-icons/crown';
import type { VNode } from 'preact';
import { isHouse } from '../../common/house.ts';
import type { SeatSnapshot, TableSnapshot } from '../../common/tableState.ts';
import { gameEntry } from '../games/index.ts';
import { me } from '../session.ts';
import { nameOf } from '../strings.ts';
import { Avatar } from '../ui/Avatar.tsx';
import { BotTag } from '../ui/BotTag.tsx';
import { Icon } from '../ui/Icon.tsx';
import { RatingChange } from '../ui/RatingChange.tsx';
import type { Frame } from './Playback.ts';
import { RemoveButton } from './RemoveButton.tsx';
import { text } from './strings.ts';
import type { TableProps } from './TableSession.ts';
import { SHOWN_WAIT_SECONDS, useSecondsLeft } from './useSecondsLeft.ts';

interface StandingProps {
  /** The player's current seat data; undefined if they have left. */
  player: SeatSnapshot | undefined;
  frame: Frame;
  isResult: boolean;
}

function Standing({ player, frame, isResult }: StandingProps): VNode {
  const seconds = useSecondsLeft(player?.waitMs ?? 0, frame.at);
  if (!player) return <small class="quiet">{text().hasLeft}</small>;
  if (!player.id) return <small />;
  if (seconds !== null && seconds <= SHOWN_WAIT_SECONDS) {
    return <small class="problem">{text().losesSeat(seconds)}</small>;
  }
  if (!player.connected) return <small class="problem">{text().away}</small>;
  if (isResult && (!player.ready || isHouse(player))) return <small />;
  if (!player.ready) return <small class="quiet">{text().notReady}</small>;
  const isRematch = isResult && frame.state.phase === 'over';
  return <small class="is-ready">✓ {isRematch ? text().wantsRematch : text().ready}</small>;
}

interface Props extends TableProps {
  /** For a result: the match's own players are shown, in place of those who sit here now. */
  atEnd?: TableSnapshot;
}

/** The seats between matches: who is here, who is ready, and who has just won. */
export function Lineup({ atEnd, ...props }: Props): VNode {
  const { frame, game, client } = props;
  const state: TableSnapshot = atEnd ?? { ...frame.state, phase: 'waiting' };
  const { players, winners, rated } = state;
  const now = (player: SeatSnapshot): SeatSnapshot | undefined =>
    frame.state.players.find(
      // The house keeps its seat when its strength, and so its id, is changed.
      (other) =>
        other.id === player.id || (isHouse(player) && other.name === player.name && isHouse(other)),
    );
  return (
    <ul class="lineup" data-crowded={players.length > 2} aria-live="polite">
      {players.map((player, seat) => (
        <li key={seat} data-winner={atEnd !== undefined && winners.includes(seat)}>
          <Icon path={crown} color="var(--brass)" />
          <Avatar player={player} />
          <span class="lineup-name">
            <strong translate={!player.id}>
              {player.id ? nameOf(player) : !atEnd && text().freeSeat}
            </strong>
            {player.id === me.value?.id && <small class="quiet">{text().you}</small>}
            <BotTag player={player} />
          </span>
          {client.SeatMark && <client.SeatMark seat={seat} state={state} />}
          {player.badge && !atEnd && (
            <span class="lineup-badge">
              {gameEntry(game).seating?.describeBadge(JSON.parse(player.badge))}
            </span>
          )}
          {player.rating > 0 && (
            <span class="lineup-rating">
              {player.rating} {atEnd && rated && <RatingChange change={player.ratingChange} />}
            </span>
          )}
          <Standing player={now(player)} frame={frame} isResult={atEnd !== undefined} />
          {now(player) && <RemoveButton {...props} person={player} />}
        </li>
      ))}
    </ul>
  );
}
