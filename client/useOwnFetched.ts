import { callAsPlayer, me } from './session.ts';
import { type Fetched, useLoaded } from './useFetched.ts';

/** Reads a route about this tab's player. A visitor without a name gets `forVisitor` instead. */
export function useOwnFetched<Reply>(route: string, forVisitor: Reply): Fetched<Reply> {
  const playerId = me.value?.id;
  const fetched = useLoaded(`${route} ${playerId}`, async (signal) =>
    playerId ? callAsPlayer<Reply>(route, { signal }) : forVisitor,
  );
  return playerId ? fetched : { kind: 'loaded', reply: forVisitor };
}
