import { hashSeed } from '../../common/random.ts';
import type { Dealer } from './Dealer.ts';
import { type AnyTableState, copyList } from './TableState.ts';

/** Copies what is public about any table into its schema. A game adds its own view. */
export function projectTable(state: AnyTableState, dealer: Dealer): void {
  const { table, connections, deadlines } = dealer;
  const { row, match, result } = table;
  state.phase = table.phase;
  state.visibility = row.visibility;
  state.spectators = dealer.spectators;
  state.stalled = dealer.isStalled;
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
    const threat = shown.connected ? ['unseat'] : ['unseat', 'drop'];
    shown.waitMs = deadlines.leftUntil(
      (action) => threat.includes(action.type) && 'seat' in action && action.seat === index,
    );
  });
}
