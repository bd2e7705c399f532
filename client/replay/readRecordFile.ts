import * as z from 'zod/mini';
import { houseWithId, isHouse } from '../../common/house.ts';
import { SIZES } from '../../common/limits.ts';
import { RecordError } from '../../common/record/RecordError.ts';
import { verifyRecord } from '../../common/record/verify.ts';
import type { Review } from '../../common/review.ts';
import { DELETED_PLAYER } from '../../common/wire.ts';
import { gameEntry } from '../games/index.ts';
import type { LoadedMatch } from './loadMatch.ts';

const seat = z.literal([0, 1]);

/** What `chambers compete` adds to a record. A page has no solver, so it checks only the shape. */
const WITH_REVIEW = z.object({
  review: z.object({
    graph: z.array(z.number()),
    decisions: z.array(
      z.object({
        step: z.int(),
        seat,
        action: z.string(),
        timedOut: z.boolean(),
        cause: z.optional(z.enum(['surrender', 'left', 'dropped', 'timeout'])),
        chances: z.record(z.string(), z.number()),
        best: z.string(),
        bestMove: z.optional(z.string()),
        cost: z.number(),
      }),
    ),
    players: z
      .array(z.object({ luck: z.number(), mistakes: z.number(), accuracy: z.nullable(z.number()) }))
      .check(z.length(2)),
  }),
});

export interface RecordFile extends LoadedMatch {
  review: Review | undefined;
}

/** The file stays in the browser. Rejects with a `RecordError`, or a `SyntaxError` if it is not JSON. */
export async function readRecordFile(file: File): Promise<RecordFile> {
  if (file.size > SIZES.recordFileBytes) throw new RecordError('format', 'The file is too large.');
  const json: unknown = JSON.parse(await file.text());
  const record = verifyRecord(json);
  const { load, hasReview } = gameEntry(record.game);
  const review = hasReview ? z.safeParse(WITH_REVIEW, json).data?.review : undefined;
  const players = record.players.map((player) => ({
    ...(isHouse(player) ? houseWithId(player.id) : DELETED_PLAYER),
    ...player,
  }));
  return {
    record,
    players,
    client: await load(),
    review: review?.graph.length === record.steps.length ? review : undefined,
  };
}
