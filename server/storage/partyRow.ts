// A party and its tables, as plain data.
import type { TableResult } from '../../common/party/standings.ts';
import type { PartyFormat } from '../../common/party/wire.ts';

export interface MemberRow {
  id: string;
  /** An `organising` host is in the party, and not in its standings. */
  role: 'playing' | 'sittingOut' | 'organising' | 'left';
  /** Missing a round up to this one no longer keeps them out, since they have returned. */
  excusedRound: number;
}

export interface RoundRow {
  game: string;
  options: object;
  /** The tables that were not done when the host ended the round. Their results never count. */
  cutTables: string[];
}

/** A party's own stored data. It holds no points: those follow from its tables' results. */
export interface PartyRow {
  code: string;
  name: string;
  format: PartyFormat;
  /** The game of a round that names none. */
  game: string | null;
  hostId: string;
  isLocked: boolean;
  isOver: boolean;
  /** The longest-standing first. */
  members: MemberRow[];
  removedIds: string[];
  rounds: RoundRow[];
}

export interface StoredParty {
  row: PartyRow;
  revision: number;
  openedAt: number;
}

export interface StoredPartyTable {
  code: string;
  /** Those who were given a seat, and those who came. */
  playerIds: string[];
  seatedIds: string[];
  isDone: boolean;
  result: TableResult | null;
}

/** Everyone who is in the party now, an organising host included. */
export function presentIds({ members, isOver }: PartyRow): string[] {
  return members.flatMap(({ id, role }) => (isOver || role === 'left' ? [] : id));
}
