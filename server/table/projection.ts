import { hashSeed } from '../../common/random.ts';
import type { Connections } from './Connections.ts';
import type { Deadlines } from './Deadlines.ts';
import type { Table } from './Table.ts';
import { type AnyTableState, copyList } from './TableState.ts';
import type { DueAction } from './waits.ts';

/** Copies what is public about any table into its schema. A game adds its own view. */
export function projectTable(
  state: AnyTableState,
  table: Table,
  connections: Connections,
  deadlines: Deadlines<DueAction>,
): void {
  const { row, match, result } = table;
  state.phase = table.phase;
  state.visibility = row.visibility;
  state.spectators =
    connections.size - table.players.filter(({ id }) => connections.has(id)).length;
  state.clockMs = deadlines.leftUntil(({ type }) => type === 'timeout');
  state.ending = result?.ending ?? '';
  copyList(state.winners, result?.winners ?? []);

  // The seeds change only when a match starts, and hashing them for every move would be waste.
  const isNewMatch = match !== null && match.id !== state.matchId;
  if (isNewMatch || !state.nextSeedHash) state.nextSeedHash = hashSeed(row.nextSeed);
  if (isNewMatch) {
    state.matchId = match.id;
    state.seedHash = hashSeed(match.seed);
  }
  if (match) {
    state.step = match.step.number;
    state.events = JSON.stringify(match.step.events);
  }

  [...state.players].forEach((shown, index) => {
    const seat = row.seats[index];
    shown.id = seat?.player.id ?? '';
    shown.name = seat?.player.name ?? '';
    shown.bot = seat?.player.bot ?? false;
    shown.ready = seat ? seat.nonce !== null : false;
    shown.connected = seat ? connections.isPresent(seat.player) : false;
    shown.waitMs = deadlines.leftUntil(
      (action) => (action.type === 'drop' || action.type === 'unseat') && action.seat === index,
    );
  });
}
