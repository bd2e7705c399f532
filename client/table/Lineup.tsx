import crown from 'game-icons/crown';
import type { VNode } from 'preact';
import { isHouse } from '../../common/house.ts';
import type { SeatSnapshot } from '../../common/wire.ts';
import { gameEntry } from '../games/index.ts';
import { nameOf } from '../strings.ts';
import { Avatar } from '../ui/Avatar.tsx';
import { BotTag } from '../ui/BotTag.tsx';
import { Icon } from '../ui/Icon.tsx';
import { RatingChange } from '../ui/RatingChange.tsx';
import type { Frame } from './Playback.ts';
import { text } from './strings.ts';
import type { TableProps } from './TableFrame.tsx';
import { useSecondsLeft } from './useSecondsLeft.ts';

/** A host's ten minutes are not worth a countdown until the last one. */
const SHOWN_WAIT_SECONDS = 60;

function Standing({ player, frame }: { player: SeatSnapshot; frame: Frame }): VNode {
  const seconds = useSecondsLeft(player.waitMs, frame.at);
  const isOver = frame.state.phase === 'over';
  if (!player.id) return <small />;
  if (seconds !== null && seconds <= SHOWN_WAIT_SECONDS) {
    return <small class="problem">{text().losesSeat(seconds)}</small>;
  }
  if (!player.connected) return <small class="problem">{text().away}</small>;
  if (isOver && (!player.ready || isHouse(player))) return <small />;
  if (!player.ready) return <small class="quiet">{text().notReady}</small>;
  return <small class="is-ready">✓ {isOver ? text().wantsRematch : text().ready}</small>;
}

/** The seats between matches: who is here, who is ready, and who has just won. */
export function Lineup({ table, frame, game, client }: TableProps): VNode {
  const mySeat = table.seat.value;
  const { players, phase, winners, rated } = frame.state;
  return (
    <ul class="lineup" data-seats={players.length} aria-live="polite">
      {players.map((player, seat) => (
        <li key={seat} data-winner={phase === 'over' && winners.includes(seat) && player.id !== ''}>
          <Icon path={crown} color="var(--brass)" />
          <Avatar player={player} />
          <span class="lineup-name">
            <strong class="one-line">{player.id ? nameOf(player) : text().freeSeat}</strong>
            {seat === mySeat && <small class="quiet">{text().you}</small>}
            <BotTag player={player} />
          </span>
          {client.SeatMark && <client.SeatMark seat={seat} state={frame.state} />}
          {player.badge && phase !== 'over' && (
            <span class="lineup-badge">
              {gameEntry(game).seating?.describeBadge(JSON.parse(player.badge))}
            </span>
          )}
          {player.rating > 0 && (
            <span class="lineup-rating">
              {player.rating}{' '}
              {phase === 'over' && rated && <RatingChange change={player.ratingChange} />}
            </span>
          )}
          <Standing player={player} frame={frame} />
        </li>
      ))}
    </ul>
  );
}
