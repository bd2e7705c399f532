import type { Capacity } from '../capacity.ts';
import type { Plan } from '../Plan.ts';
import { hintsFor } from './hints.ts';
import type { GeneratorLoad, Period } from './Period.ts';
import type { Percentiles } from './Timings.ts';

export interface PartyFigures {
  members: number;
  /** From the first request to join until each member's stream lists them. Null if that failed. */
  joinedMs: number | null;
  /** `seatedMs` runs from the host's request until every member is connected to their table. */
  rounds: { round: number; game: string; tables: number; seatedMs: number }[];
}

/** What `--json` prints. Counts are of the whole run; rates and latency are of the time at full load. */
export interface Summary {
  game: string;
  tables: number;
  thinkMs: number;
  seconds: number;
  matchesFinished: number;
  moves: number;
  movesPerSecond: number;
  latencyMs: Percentiles;
  /** Null for a game of turns, and for a run too short to tell. */
  realTime: { behindMs: Percentiles; kilobytesPerSecond: Percentiles } | null;
  joins: number;
  joinMs: Percentiles;
  rejoins: number;
  chatLines: number;
  recordsChecked: number;
  errors: number;
  errorsByKind: Record<string, { count: number; example: string }>;
  generator: GeneratorLoad & { workers: number };
  /** Null for a server at `--url`. */
  server: { load: number; cpuPerMoveUs: number; residentMb: number } | null;
  capacity: Capacity | null;
  party: PartyFigures | null;
  hints: string[];
}

export interface Measurements {
  whole: Period;
  atFullLoad: Period;
  capacity: Capacity | null;
}

function serverIn({ server, seconds, moves }: Period): Summary['server'] {
  if (!server || moves.count === 0) return null;
  return {
    load: Math.round(server.cpuMs / seconds / 10) / 100,
    cpuPerMoveUs: Math.round((1000 * server.cpuMs) / moves.count),
    residentMb: Math.round(server.residentBytes / 1e6),
  };
}

function realTimeIn({ behind, kilobytes }: Period): Summary['realTime'] {
  if (behind.count === 0) return null;
  return { behindMs: behind.percentiles(), kilobytesPerSecond: kilobytes.percentiles() };
}

export function summarise(
  plan: Plan,
  { whole, atFullLoad, capacity }: Measurements,
  party: PartyFigures | null = null,
): Summary {
  // A short run may have made all its moves while it played out.
  const timed = atFullLoad.moves.count > 0 ? atFullLoad : whole;
  const figures = {
    game: plan.games ? 'all' : plan.game,
    tables: party
      ? Math.max(0, ...party.rounds.map(({ tables }) => tables))
      : capacity?.tables || plan.tables,
    thinkMs: plan.think,
    seconds: Math.round(timed.seconds * 10) / 10,
    ...whole.counts,
    moves: whole.moves.count,
    movesPerSecond: timed.movesPerSecond,
    latencyMs: timed.moves.percentiles(),
    realTime: realTimeIn(atFullLoad),
    joins: whole.joins.count,
    joinMs: whole.joins.percentiles(),
    errors: whole.errors,
    errorsByKind: Object.fromEntries(whole.problems),
    generator: { workers: plan.workers, ...timed.generator },
    server: serverIn(timed),
    capacity,
    party,
  };
  return { ...figures, hints: hintsFor(figures) };
}
