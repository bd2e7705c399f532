import { Refusal } from '../../common/refusals.ts';
import { GAMES_ON_OFFER, gameEntry } from '../games/index.ts';
import type { PuzzleClient } from './PuzzleClient.ts';

export const PUZZLE_GAMES = GAMES_ON_OFFER.filter((game) => gameEntry(game).loadPuzzles);

export async function loadPuzzleClient(game: string): Promise<PuzzleClient> {
  const { loadPuzzles } = gameEntry(game);
  if (!loadPuzzles) throw new Refusal('no_such_puzzle');
  return loadPuzzles();
}
