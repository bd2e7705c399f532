import type { Kysely } from 'kysely';

/** Columns of this type hold JSON as text, which both databases store alike, NUL included. */
type Json = string;

export interface Schema {
  settings: { name: string; value: string };
  tables: {
    code: string;
    game: string;
    visibility: string;
    host_id: string;
    seats: Json;
    next_seed: string;
    match_id: string | null;
    /** The run of the server that may write to this table. */
    owner: string;
    written_at: number;
  };
  /** An index of `tables.seats`, by player. */
  seats: { player_id: string; code: string };
  matches: {
    id: string;
    game: string;
    rules_version: number;
    players: Json;
    setup: Json;
    seed: string;
    nonces: Json;
    started_at: number;
  };
  moves: { match_id: string; step: number; move: Json };
  results: { match_id: string; winners: Json; ending: string; ended_at: number };
}

export type Database = Kysely<Schema>;
