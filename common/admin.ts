// What the host's console is sent.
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

/** What one server knows. */
export interface ServerView {
  load: ServerLoad;
  tables: LiveTable[];
  onlineIds: string[];
  log: LogLine[];
}

export interface Overview {
  /** Those that answer. */
  servers: ServerLoad[];
  /** False while the server that was asked needs one and cannot reach it. */
  databaseUp: boolean;
  redisUp: boolean;
  tables: LiveTable[];
  /** Those who match the search, or without one, those who are online. */
  players: KnownPlayer[];
  banned: KnownPlayer[];
  log: LogLine[];
  announcement: Announcement | null;
}
