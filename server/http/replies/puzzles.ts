// The schemas of the types in `common/puzzles.ts`.
import { z } from 'zod';
import type * as wire from '../../../common/puzzles.ts';
import { ADVICE } from './matches.ts';
import { OBJECT, type Shape } from './wire.ts';

export const SOLUTION = z.object({
  action: z.string(),
  correct: z.boolean(),
  best: ADVICE.shape.best,
  chances: ADVICE.shape.chances,
  why: OBJECT.nullable(),
} satisfies Shape<wire.Solution>);

export const DAILY_RESULT = z.object({
  ...SOLUTION.shape,
  streak: z.int(),
} satisfies Shape<wire.DailyResult>);

export const STREAKS = { streak: z.int(), bestStreak: z.int() } satisfies Shape<wire.Streaks>;

const DAILY_ANSWER = z.object({
  date: z.string(),
  correct: z.boolean(),
  onTime: z.boolean(),
} satisfies Shape<wire.DailyAnswer>);

export const PUZZLE_ARCHIVE = z.object({
  ...STREAKS,
  answers: z.array(DAILY_ANSWER),
} satisfies Shape<wire.PuzzleArchive>);

export const ENDLESS_PUZZLE = z.object({
  number: z.int(),
  level: z.int(),
  solved: z.int(),
  position: OBJECT,
} satisfies Shape<wire.EndlessPuzzle>);

export const ENDLESS_RESULT = z.object({
  ...SOLUTION.shape,
  next: ENDLESS_PUZZLE,
} satisfies Shape<wire.EndlessResult>);
