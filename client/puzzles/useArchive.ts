import type { PuzzleArchive } from '../../common/puzzles.ts';
import type { Fetched } from '../useFetched.ts';
import { useOwnFetched } from '../useOwnFetched.ts';

const NO_ANSWERS: PuzzleArchive = { answers: [], streak: 0, bestStreak: 0 };

/** This tab's player's answers to a game's daily puzzles, and their streak as of `today`. */
export function useArchive(game: string, today: string): Fetched<PuzzleArchive> {
  return useOwnFetched(`puzzles/${game}?today=${today}`, NO_ANSWERS);
}
