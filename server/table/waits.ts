// What a table is waiting for, and what it does when each wait runs out.
import { WAITS } from '../../common/limits.ts';
import type { Bot, GameTypes } from '../../common/rules.ts';
import { isHouse, type Player } from '../../common/wire.ts';
import type { Connections } from './Connections.ts';
import type { Deadline } from './Deadlines.ts';
import type { Match, Table } from './Table.ts';

export type DueAction =
  | { type: 'timeout'; seat: number }
  | { type: 'houseMove'; seat: number }
  | { type: 'drop'; seat: number }
  | { type: 'unseat'; seat: number }
  | { type: 'abandon' }
  | { type: 'close' };

type Wait = Deadline<DueAction>;

export function waitsOf(table: Table, connections: Connections, bot: Bot): Wait[] {
  if (table.match && table.phase === 'playing') {
    return duringMatch(table, table.match, connections, bot);
  }
  if (table.visitors.length > 0) return betweenMatches(table, connections);
  // Spectators get a while to read the result, or to take a seat.
  return [{ key: 'close', ms: connections.size > 0 ? WAITS.dropMs : 0, action: { type: 'close' } }];
}

function duringMatch(
  table: Table,
  match: Match<GameTypes>,
  connections: Connections,
  bot: Bot,
): Wait[] {
  // With every player cut off, the fault is likely the host's network: nobody pays for it.
  const paused = !table.visitors.some((player) => connections.has(player.id));
  const waits: Wait[] = [];
  if (paused) waits.push({ key: 'abandon', ms: WAITS.emptyMs, action: { type: 'abandon' } });

  const clock = table.rules.clock(match.step.state);
  if (clock) {
    const key = `turn ${match.id} ${clock.turn}`;
    waits.push({ key, ms: clock.ms, paused, action: { type: 'timeout', seat: clock.seat } });
  }

  match.players.forEach((player, seat) => {
    if (isHouse(player) && clock?.seat === seat) {
      const key = `house ${match.id} ${match.step.number} ${seat}`;
      const ms = bot.pauseMs(match.step.events);
      waits.push({ key, ms, paused, action: { type: 'houseMove', seat } });
    }
    if (!connections.isPresent(player)) {
      const key = `drop ${match.id} ${seat}`;
      waits.push({ key, ms: WAITS.dropMs, paused, action: { type: 'drop', seat } });
    }
  });
  return waits;
}

function betweenMatches(table: Table, connections: Connections): Wait[] {
  const isReady = (player: Player): boolean =>
    table.row.seats[table.seatOf(player.id)]?.nonce !== null;
  const someoneWaits =
    table.isFull && table.visitors.some((player) => isReady(player) && connections.has(player.id));

  return table.visitors.flatMap((player): Wait[] => {
    const action: DueAction = { type: 'unseat', seat: table.seatOf(player.id) };
    if (!connections.has(player.id)) {
      const isHost = player.id === table.row.hostId;
      const ms = isHost ? WAITS.emptyMs : WAITS.dropMs;
      return [{ key: `away ${player.id} ${ms}`, ms, action }];
    }
    if (someoneWaits && !isReady(player)) {
      return [{ key: `unready ${player.id}`, ms: WAITS.readyMs, action }];
    }
    return [];
  });
}
