import { housePlayer, isHouse, type Strength } from '../../common/house.ts';
import type { Rules } from '../../common/rules.ts';
import type { Phase, Player, Visibility } from '../../common/wire.ts';

export interface Seat {
  player: Player;
  /** Null until the player is ready; the house always is. */
  nonce: string | null;
  /** As of sitting down or the last start; 0 for a player who has none. */
  rating: number;
  /** What the game shows of them before a match, as of sitting down or getting ready. */
  badge?: object;
  /** When the player joined the queue, until the first match starts. */
  queuedAt?: number;
}

export interface Terms {
  /** The queue has seated these players, and nobody else may sit here. */
  quick: boolean;
  clockFactor: number;
  /** Those whom the host has removed. */
  removedIds: string[];
}

/** A table apart from its match. Rows never change: each change makes a new one. */
export interface TableRow {
  code: string;
  game: string;
  visibility: Visibility;
  hostId: string;
  seats: (Seat | null)[];
  /** The seed of the match that `ready` would start. */
  nextSeed: string;
  terms: Terms;
}

/** A table that is yet to be opened. */
export type TablePlan = Omit<TableRow, 'code' | 'nextSeed'>;

/** The same seat, not ready and no longer from the queue. */
export function afresh({ player, rating, badge }: Omit<Seat, 'nonce'>): Seat {
  return { player, rating, badge, nonce: isHouse(player) ? '' : null };
}

export function houseSeat({ seats }: Rules, index: number, strength?: Strength): Seat {
  return afresh({ player: housePlayer(index, strength, seats), rating: 0 });
}

export function playersOf({ seats }: Pick<TableRow, 'seats'>): Player[] {
  return seats.filter((seat) => seat !== null).map((seat) => seat.player);
}

/** The seated players who play over a connection: all but the house. */
export function remotePlayersOf(row: Pick<TableRow, 'seats'>): Player[] {
  return playersOf(row).filter((player) => !isHouse(player));
}

/** A finished match stays on show until someone new sits down. */
export function phaseAfter({ seats }: TableRow, lastPlayers: { id: string }[]): Phase {
  const hasNewcomer = seats.some((seat, at) => seat && seat.player.id !== lastPlayers[at]?.id);
  return hasNewcomer ? 'waiting' : 'over';
}

/** When the host gives up their seat, the next remote player becomes the host. */
export function withSeat(row: TableRow, index: number, seat: Seat | null): TableRow {
  const seats = row.seats.with(index, seat);
  const remoteIds = remotePlayersOf({ seats }).map(({ id }) => id);
  const hostId = remoteIds.includes(row.hostId) ? row.hostId : (remoteIds[0] ?? '');
  return { ...row, seats, hostId };
}
