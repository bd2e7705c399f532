import type { Progress } from '../../common/standings.ts';
import { ownDate } from '../ownDate.ts';
import { me } from '../session.ts';
import type { Fetched } from '../useFetched.ts';
import { useOwnFetched } from '../useOwnFetched.ts';

const NO_PROGRESS: Progress = { puzzles: [], ladders: [], accuracy: [] };

export function progressRoute(playerId: string): string {
  return `players/${encodeURIComponent(playerId)}/progress?today=${ownDate()}`;
}

/** All but the accuracy, which may wait for reviews. A visitor without a name has none yet. */
export function useOwnProgress(): Fetched<Progress> {
  return useOwnFetched(`${progressRoute(me.value?.id ?? '')}&accuracy=false`, NO_PROGRESS);
}

export function beatenIn({ ladders }: Progress, game: string): number {
  return ladders.find((ladder) => ladder.game === game)?.beaten ?? 0;
}
