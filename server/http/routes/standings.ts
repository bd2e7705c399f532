import type { Request } from 'express';
import { z } from 'zod';
import { rankingOf } from '../../../common/game.ts';
import { gameNamed } from '../../../common/games/index.ts';
import { Refusal } from '../../../common/refusals.ts';
import type { RankingKind } from '../../../common/standings.ts';
import type { Player } from '../../../common/wire.ts';
import type { Clock } from '../../base/clock.ts';
import { UUID } from '../../base/input.ts';
import type { RateLimits } from '../../base/RateLimits.ts';
import type { Storage } from '../../storage/Storage.ts';
import { clientAddress } from '../clientAddress.ts';
import { HISTORY_PAGE, PROFILE, RANKING_ROW } from '../replies/standings.ts';
import { type Route, route } from '../route.ts';
import { GAME } from './lobby.ts';

export const PAGE = z.object({ page: z.coerce.number().int().min(1).max(1_000_000).default(1) });

const kindOf = (game: string): RankingKind => rankingOf(gameNamed(game));

interface Dependencies {
  storage: Storage;
  clock: Clock;
  rates: RateLimits;
}

export function standingRoutes({ storage, clock, rates }: Dependencies): Route[] {
  async function playerWith(id: string): Promise<Player> {
    const player = UUID.test(id) && (await storage.players.byId(id));
    if (!player) throw new Refusal('no_such_player');
    return player;
  }

  const spendRate = (request: Request): Promise<void> =>
    rates.spend('profilesPerAddress', clientAddress(request));

  return [
    route('GET /api/rankings/:game', {
      summary: 'The best players of a game',
      before: spendRate,
      params: GAME,
      reply: z.object({ players: z.array(RANKING_ROW) }),
      async answer({ params: { game } }) {
        return { players: await storage.standings.rankings(kindOf(game), game, clock.date()) };
      },
    }),

    route('GET /api/players/:id', {
      summary: 'A player’s standing in each game',
      before: spendRate,
      reply: PROFILE,
      async answer({ params }) {
        const player = await playerWith(params.id);
        return { player, games: await storage.standings.gamesOf(player.id, clock.date(), kindOf) };
      },
    }),

    route('GET /api/players/:id/matches', {
      summary: 'A player’s matches, newest first. Only that player sees the private ones',
      before: spendRate,
      query: PAGE,
      token: 'optional',
      reply: HISTORY_PAGE,
      async answer({ login, params, query }) {
        const { id } = await playerWith(params.id);
        return storage.standings.history(id, query.page, { withPrivate: login?.player.id === id });
      },
    }),
  ];
}
