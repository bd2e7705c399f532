import { useEffect, useState } from 'preact/hooks';
import type { ActionResult } from '../../common/inventory.ts';
import { callAsPlayer, me } from '../session.ts';

/** The viewer's inventories in these games. A game is missing until it has loaded, and for a visitor. */
export function useOwnInventory(games: string[]): Partial<Record<string, object>> {
  const playerId = me.value?.id;
  const [fetched, setFetched] = useState<Record<string, object>>({});
  const wanted = [...new Set(games)].sort();

  useEffect(() => {
    for (const game of playerId ? wanted : []) {
      callAsPlayer<ActionResult>(`holdings/${game}`).then(
        ({ holdings }) => setFetched((known) => ({ ...known, [`${playerId} ${game}`]: holdings })),
        // A failure is ignored: the caller works without the inventory, and the server checks every
        // request.
        () => {},
      );
    }
  }, [playerId, wanted.join()]);

  return Object.fromEntries(wanted.map((game) => [game, fetched[`${playerId} ${game}`]]));
}
