// The schemas of a match's record and review.
import { z } from 'zod';
import type { MatchRecord } from '../../../common/record/record.ts';
import type { Advice, Decision, Review, Verdict } from '../../../common/review.ts';
import type { Played } from '../../../common/rules.ts';
import { EVENT, MATCH_PLAYER, OBJECT, type Shape } from './wire.ts';

/** A move, or a real-time game's beat. Its other fields depend on its type. */
const PLAYED = z.looseObject({ type: z.string() }) as z.ZodType<Played>;

export const RECORD = z.object({
  format: z.int(),
  id: z.string(),
  game: z.string(),
  rulesVersion: z.int(),
  options: OBJECT,
  setup: OBJECT,
  players: z.array(MATCH_PLAYER),
  seed: z.string(),
  nonces: z.array(z.string()),
  seedHash: z.string(),
  streamKey: z.string(),
  startedAt: z.int(),
  endedAt: z.int(),
  result: z.object({ winners: z.array(z.int()), ending: z.string() }),
  places: z.array(z.int()).optional(),
  steps: z.array(z.object({ move: PLAYED.nullable(), events: z.array(EVENT) })),
} satisfies Shape<MatchRecord>);

export const ADVICE = z.object({
  chances: z.record(z.string(), z.number().optional()),
  best: z.string(),
  bestMove: z.string().optional(),
} satisfies Shape<Advice>);

const DECISION = z.object({
  ...ADVICE.shape,
  step: z.int(),
  seat: z.int(),
  action: z.string(),
  timedOut: z.boolean(),
  cause: z.enum(['surrender', 'left', 'dropped', 'timeout']).optional(),
  cost: z.number(),
} satisfies Shape<Decision>);

const VERDICT = z.object({
  luck: z.number(),
  mistakes: z.number(),
  accuracy: z.number().nullable(),
} satisfies Shape<Verdict>);

export const REVIEW = z.object({
  graph: z.array(z.number()),
  decisions: z.array(DECISION),
  players: z.array(VERDICT),
} satisfies Shape<Review>);
