import type { ServedGame, ServedGames } from '../../table/ServedGame.ts';
import { frameSchemaOf } from '../reference/frames.ts';
import { openApiOf } from '../reference/openApi.ts';
import { OBJECT } from '../replies/wire.ts';
import { type Route, route } from '../route.ts';
import { GAME } from './lobby.ts';

/** Each document is built when it is first asked for. */
export function referenceRoutes({ games }: { games: ServedGames }, others: Route[]): Route[] {
  let openApi: object | undefined;
  const frameSchemas: Record<string, object> = {};

  const routes: Route[] = [
    route('GET /api/openapi.json', {
      summary: 'This document',
      reply: OBJECT,
      answer: () => (openApi ??= openApiOf([...others, ...routes])),
    }),

    route('GET /api/schemas/:game.json', {
      summary: 'The JSON Schema of a game’s frames on the JSON socket',
      params: GAME,
      reply: OBJECT,
      answer: ({ params: { game } }) =>
        (frameSchemas[game] ??= frameSchemaOf(games[game] as ServedGame)),
    }),
  ];
  return routes;
}
