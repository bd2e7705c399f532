import { useLocation, useRoute } from 'preact-iso';
import { parseCode } from '../../common/codes.ts';
import { queuePath, tablePath } from '../paths.ts';

/** Goes on to the table or the queue that sent the player here for a character, if one did. */
export function useOnward(game: string): () => void {
  const { route } = useLocation();
  const { then = '' } = useRoute().query;
  const code = parseCode(then);
  return () => {
    if (then === 'queue') route(queuePath(game), true);
    else if (code) route(tablePath(code), true);
  };
}
