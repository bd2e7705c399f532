import { hashSeed } from '../../common/random.ts';
import type { Dealer } from './Dealer.ts';
import { type AnyTableState, copyList } from './TableState.ts';

/** All that a move in the middle of a match changes, while every player is there. */
export function projectStep(state: AnyTableState, { table, deadlines }: Dealer): void {
  state.clockMs = deadlines.leftUntil(({ type }) => type === 'timeout');
  state.step = table.match?.step.number ?? 0;
  state.events = JSON.stringify(table.match?.step.events ?? []);
}

/** Copies what is public about any table into its schema. A game adds its own view. */
export function projectTable(state: AnyTableState, dealer: Dealer): void {
  const { table, connections, deadlines } = dealer;
  const { row, match, result } = table;
  state.phase = table.phase;
  state.visibility = row.visibility;
  state.hostId = row.hostId;
  state.quick = row.terms.quick;
  state.clockFactor = row.terms.clockFactor;
  state.rated =
    state.phase !== 'waiting' && Boolean(match?.ratings) && result?.winners.length !== 0;
  state.earlyWin = state.phase === 'over' && table.isEarlyWin;
  state.spectators = dealer.spectators;
  state.startsInMs = deadlines.leftUntil(({ type }) => type === 'start');
  state.stalled = dealer.isStalled;
  state.ending = result?.ending ?? '';
  copyList(state.winners, result?.winners ?? []);

  // The seeds change only when a match starts, and hashing them for every move would be waste.
  const isOtherMatch = (match?.id ?? '') !== state.matchId;
  if (isOtherMatch || !state.nextSeedHash) {
    state.matchId = match?.id ?? '';
    state.seedHash = match ? hashSeed(match.seed) : '';
    state.nextSeedHash = hashSeed(row.nextSeed);
  }
  projectStep(state, dealer);

  const changes = table.ratingChanges;
  [...state.players].forEach((shown, index) => {
    const seat = row.seats[index];
    shown.id = seat?.player.id ?? '';
    shown.name = seat?.player.name ?? '';
    shown.bot = seat?.player.bot ?? false;
    shown.avatar = seat?.player.avatar ?? '';
    shown.account = seat?.player.account ?? false;
    shown.ratingChange = (seat && changes[index]) ?? 0;
    shown.rating = (seat?.rating ?? 0) + shown.ratingChange;
    shown.badge = seat?.badge ? JSON.stringify(seat.badge) : '';
    shown.ready = seat ? seat.nonce !== null : false;
    shown.connected = seat ? connections.isPresent(seat.player) : false;
    const threat = shown.connected ? ['unseat'] : ['unseat', 'drop'];
    shown.waitMs = deadlines.leftUntil(
      (action) => threat.includes(action.type) && 'seat' in action && action.seat === index,
    );
  });
}
