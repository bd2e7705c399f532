import { useLocation, useRoute } from 'preact-iso';
import { parseCode } from '../../common/codes.ts';
import { openTable } from '../lobby/openTable.ts';
import { queuePath, tablePath } from '../paths.ts';

async function pathFor(game: string, then: string): Promise<string | null> {
  if (then === 'queue') return queuePath(game);
  if (then === 'house') return openTable({ game, opponent: then });
  if (then === 'public' || then === 'private') return openTable({ game, visibility: then });
  const code = parseCode(then);
  return code && tablePath(code);
}

/** Continues to the table or queue that sent the player here. Null if they came here directly. */
export function useOnward(game: string): (() => Promise<void>) | null {
  const { route } = useLocation();
  const { then } = useRoute().query;
  if (!then) return null;
  return async () => {
    // If no table opens, this page's own buttons try again and say why.
    const path = await pathFor(game, then).catch(() => null);
    if (path) route(path, true);
  };
}
