// The data that the operator's console receives.
import type { Announcement, ListedTable, Player, Visibility } from './wire.ts';

export interface LogLine {
  time: number;
  level: number;
  msg: string;
  [detail: string]: unknown;
}

export interface ServerLoad {
  id: string;
  address: string;
  tables: number;
  sockets: number;
  movesPerSecond: number;
  /** The share of a core in use. */
  cpu: number;
  residentBytes: number;
  upSeconds: number;
}

export interface LiveTable extends ListedTable {
  visibility: Visibility;
  server: string;
}

export interface KnownPlayer extends Player {
  banned: boolean;
}

/** One server's part of the overview. */
export interface ServerView {
  load: ServerLoad;
  tables: LiveTable[];
  onlineIds: string[];
  log: LogLine[];
}

export interface Overview {
  /** The servers that answered. */
  servers: ServerLoad[];
  /** False while the server that was asked cannot reach the database. Likewise for Redis, if it is used. */
  databaseUp: boolean;
  redisUp: boolean;
  tables: LiveTable[];
  /** The players who match the search, or without a search, those who are online. */
  players: KnownPlayer[];
  banned: KnownPlayer[];
  log: LogLine[];
  announcement: Announcement | null;
}
