// What the routes for parties give. `docs/protocol.md` describes each field.
import type { ChatLine, Player } from '../wire.ts';

export const PARTY_FORMATS = ['free'] as const;

export type PartyFormat = (typeof PARTY_FORMATS)[number];
export type PartyPhase = 'gathering' | 'playing' | 'between' | 'over';

/** Only a `playing` member is seated in the next round. One who is `away` missed a round, and has not returned. */
export type MemberStatus = 'playing' | 'sittingOut' | 'away' | 'left';

export interface PartyMember extends Player {
  status: MemberStatus;
  /** From the rounds that have ended. */
  points: number;
  /** From 1, equal for equal points. */
  rank: number;
  /** The points from the last round that has ended; null for someone who finished no match in it. */
  gained: number | null;
  /** Finished matches, and those of them that were won. A tie of everyone is no win. */
  matches: number;
  wins: number;
}

export interface PartyTable {
  code: string;
  /** The members who sit here. One who never came is dropped, and the house is not listed. */
  playerIds: string[];
  done: boolean;
  /** Null until the table is done, and for one that ended without a finished match. */
  matchId: string | null;
  /** The members who won here. */
  winnerIds: string[];
}

/** Something true of the evening, which no other member has matched. */
export interface Superlative {
  /**
   * `value` counts: wins; wins in a row; different games won; ranks climbed from their lowest;
   * the score of a solo game; second places at tables of three or more.
   */
  kind: 'mostWins' | 'streak' | 'allRounder' | 'comeback' | 'highScore' | 'runnerUp';
  playerId: string;
  value: number;
}

export interface Party {
  code: string;
  /** Empty unless the host has given one. */
  name: string;
  format: PartyFormat;
  phase: PartyPhase;
  /** The running or last round, from 1; 0 before the first. */
  round: number;
  /** That round's game and options; null and empty before the first. */
  game: string | null;
  options: object;
  /** Whether no earlier round has had this game. */
  isNewGame: boolean;
  hostId: string;
  /** The host, who is not among the members if they only organise. */
  host: Player;
  locked: boolean;
  /** By rank. */
  members: PartyMember[];
  /** The tables of that round. */
  tables: PartyTable[];
  /** Empty until the party is over. */
  superlatives: Superlative[];
}

/** One event of a party's stream. The first has the whole party, and later ones the fields that changed. */
export interface PartyEvent {
  party?: Partial<Party>;
  /** New lines, or at first the latest ones. Only members get them. */
  chat?: ChatLine[];
}

/** A finished match of a party. */
export interface PartyMatch {
  round: number;
  game: string;
  matchId: string;
  endedAt: number;
  /** By place. The house has no points. */
  players: { player: Player; place: number; points: number | null; score: number | null }[];
}

/** A party that the asking player is in, and that has not ended. */
export interface OwnParty {
  code: string;
  name: string;
  host: Player;
  members: number;
}
