// What travels between server and client, for any game. `docs/protocol.md` describes each field.

export interface Player {
  id: string;
  name: string;
  bot: boolean;
}

export const HOUSE_ID_PREFIX = 'house-';

export function isHouse(player: { id: string }): boolean {
  return player.id.startsWith(HOUSE_ID_PREFIX);
}

export interface Session {
  token: string;
  player: Player;
}

export interface ServerInfo {
  publicUrl: string | null;
  lanUrl: string | null;
}

export type Visibility = 'public' | 'private';
export type Phase = 'waiting' | 'playing' | 'over';

export interface TableRequest {
  game: string;
  visibility?: Visibility;
  opponent?: 'house';
}

export interface JoinRequest {
  watch?: boolean;
  /** Names the browser tab or program that joins. */
  tab?: string;
  /** False refuses the join while another tab of this player is connected. */
  takeOver?: boolean;
}

export interface Admission {
  code: string;
  reservation: { name: string; roomId: string; processId?: string; sessionId: string };
}

export interface ListedTable {
  code: string;
  game: string;
  phase: Phase;
  seats: number;
  players: Player[];
}

export interface LobbyListing {
  tables: ListedTable[];
  total: number;
}

/** A table at which the asking player has a seat. */
export interface OwnTable {
  code: string;
  game: string;
  playing: boolean;
  players: Player[];
}

export interface ChatLine {
  id: string;
  playerId: string;
  name: string;
  text: string;
  /** -1 for a spectator. */
  seat: number;
}

/** A free seat has an empty `id`. */
export interface SeatSnapshot extends Player {
  ready: boolean;
  connected: boolean;
  /** Time left until an absent or unready player loses the seat; 0 when nothing is counting. */
  waitMs: number;
}

export interface TableSnapshot<Seat extends SeatSnapshot = SeatSnapshot> {
  phase: Phase;
  visibility: Visibility;
  players: Seat[];
  spectators: number;
  matchId: string;
  winners: number[];
  ending: string;
  seedHash: string;
  nextSeedHash: string;
  step: number;
  /** The events of that step, as a JSON array. */
  events: string;
  clockMs: number;
  /** True while the server cannot store moves. No clock runs then. */
  stalled: boolean;
}

/** WebSocket close codes of our own. */
export const CLOSE_CODES = {
  /** The same player connected from somewhere else. */
  replaced: 4100,
  tableClosed: 4101,
  /** Joining again will work, or will say why not. */
  joinAgain: 4102,
} as const;
