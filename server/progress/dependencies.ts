import { Refusal } from '../../common/refusals.ts';
import type { Clock } from '../base/clock.ts';
import type { Records } from '../records/Records.ts';
import type { ProgressStore } from '../storage/ProgressStore.ts';
import type { ServedGame, ServedGames } from '../table/ServedGame.ts';

export interface ProgressDependencies {
  games: ServedGames;
  store: ProgressStore;
  records: Records;
  clock: Clock;
}

export function puzzlesOf(
  { games }: Pick<ProgressDependencies, 'games'>,
  game: string,
): NonNullable<ServedGame['puzzles']> {
  const puzzles = Object.hasOwn(games, game) && games[game]?.puzzles;
  if (!puzzles) throw new Refusal('no_such_puzzle');
  return puzzles;
}
