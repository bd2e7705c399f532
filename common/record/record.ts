// A finished match as one JSON document. `docs/shuffle.md` specifies it.
import { bytesToHex } from '@noble/hashes/utils.js';
import { rulesOf } from '../games/index.ts';
import { hashSeed, streamKey } from '../random.ts';
import { type Opening, replay, type Step } from '../replay.ts';
import type { GameTypes, Played, Result } from '../rules.ts';
import type { Player } from '../wire.ts';

export const RECORD_FORMAT = 1;

/** What is fixed when a match starts. */
export interface MatchStart extends Opening {
  id: string;
  game: string;
  rulesVersion: number;
  players: Pick<Player, 'id' | 'name' | 'bot'>[];
  /** Milliseconds since 1970, UTC. */
  startedAt: number;
}

export interface MatchEnd {
  result: Result;
  endedAt: number;
}

export interface MatchRecord extends MatchStart, MatchEnd {
  format: number;
  seedHash: string;
  streamKey: string;
  /** The first step is the opening, and has no move. */
  steps: { move: Played | null; events: GameTypes['event'][] }[];
}

export function recordOf(
  start: MatchStart,
  moves: Played[],
  end: MatchEnd,
  steps: Step[] = replay(rulesOf(start), start, moves),
): MatchRecord {
  return {
    format: RECORD_FORMAT,
    ...start,
    seedHash: hashSeed(start.seed),
    streamKey: bytesToHex(streamKey(start.seed, start.nonces)),
    ...end,
    steps: steps.map(({ events }, index) => ({ move: moves[index - 1] ?? null, events })),
  };
}
