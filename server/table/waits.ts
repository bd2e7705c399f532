// What a table is waiting for, and what it does when each wait runs out.

import { isHouse } from '../../common/house.ts';
import { WAITS } from '../../common/limits.ts';
import type { Player } from '../../common/wire.ts';
import type { Connections } from './Connections.ts';
import type { Deadline } from './Deadlines.ts';
import type { House } from './House.ts';
import type { Match, Table } from './Table.ts';

export type DueAction =
  | { type: 'timeout'; seat: number }
  | { type: 'houseMove'; seat: number }
  | { type: 'drop'; seat: number }
  | { type: 'unseat'; seat: number }
  | { type: 'start' }
  | { type: 'abandon' }
  | { type: 'close' }
  | { type: 'noShow' }
  | { type: 'retryStorage' };

type Wait = Deadline<DueAction>;

export function isEveryoneSet(table: Table, connections: Connections): boolean {
  if (!table.isAllReady) return false;
  const { remotePlayers } = table;
  return remotePlayers.length > 0 && remotePlayers.every(({ id }) => connections.has(id));
}

/** With every player cut off, the fault is likely the host's network: nobody pays for it. */
export function isDeserted({ remotePlayers }: Table, connections: Connections): boolean {
  return remotePlayers.length > 0 && !remotePlayers.some(({ id }) => connections.has(id));
}

export function waitsOf(table: Table, connections: Connections, house: House): Wait[] {
  if (table.match && table.phase === 'playing') {
    return duringMatch(table, table.match, connections, house);
  }
  const { countdownMs } = table.rules;
  if (countdownMs && isEveryoneSet(table, connections))
    return [{ key: 'countdown', ms: countdownMs, action: { type: 'start' } }];
  if (table.isGathering) return [{ key: 'gather', ms: WAITS.noShowMs, action: { type: 'noShow' } }];
  if (table.remotePlayers.length > 0) return betweenMatches(table, connections);
  // Spectators get a while to read the result, or to take a seat.
  const ms = connections.size > 0 ? WAITS.spectatorsMs : 0;
  return [{ key: `close ${ms}`, ms, action: { type: 'close' } }];
}

function duringMatch(table: Table, match: Match, connections: Connections, house: House): Wait[] {
  const paused = isDeserted(table, connections);
  const waits: Wait[] = [];
  if (paused) waits.push({ key: 'abandon', ms: WAITS.emptyMs, action: { type: 'abandon' } });

  const clock = table.rules.clock(match.step.state);
  match.players.forEach((player, seat) => {
    const isOnTurn = clock?.seat === seat;
    const isAway = table.row.seats[seat] !== null && !connections.isPresent(player);
    // An absent player loses only by the countdown that their opponent sees, so a clock that would
    // end the match waits for them. So that this cannot stall it, coming back only pauses the countdown.
    const isLastChance = isOnTurn && clock.isFinal;

    if (isOnTurn) {
      waits.push({
        key: `turn ${match.id} ${clock.turn}`,
        ms: clock.ms,
        paused: paused || (isAway && isLastChance),
        action: { type: 'timeout', seat },
      });
    }
    if (isOnTurn && isHouse(player)) {
      const key = `house ${match.id} ${match.step.number} ${seat} ${house.failures}`;
      waits.push({
        key,
        ms: house.pauseMs(seat),
        paused,
        action: { type: 'houseMove', seat },
      });
    }
    if ((isAway && match.players.length > 1) || isLastChance) {
      const key = `drop ${match.id} ${seat}`;
      waits.push({
        key,
        ms: WAITS.dropMs,
        paused: paused || !isAway,
        action: { type: 'drop', seat },
      });
    }
  });
  return waits;
}

function betweenMatches(table: Table, connections: Connections): Wait[] {
  const isReady = (player: Player): boolean =>
    table.row.seats[table.seatOf(player.id)]?.nonce !== null;
  const someoneWaits =
    table.isFull &&
    table.remotePlayers.some((player) => isReady(player) && connections.has(player.id));

  return table.remotePlayers.flatMap((player): Wait[] => {
    const action: DueAction = { type: 'unseat', seat: table.seatOf(player.id) };
    if (!connections.has(player.id)) {
      const isHost = player.id === table.row.hostId;
      const ms = isHost ? WAITS.emptyMs : WAITS.awayMs;
      return [{ key: `away ${player.id} ${ms}`, ms, action }];
    }
    if (someoneWaits && !isReady(player)) {
      return [{ key: `unready ${player.id}`, ms: WAITS.readyMs, action }];
    }
    return [];
  });
}
