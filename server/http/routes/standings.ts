import { type Request, Router } from 'express';
import { z } from 'zod';
import { rankingOf } from '../../../common/game.ts';
import { GAME_NAMES, gameNamed } from '../../../common/games/index.ts';
import { Refusal } from '../../../common/refusals.ts';
import type { RankingKind } from '../../../common/standings.ts';
import type { Player } from '../../../common/wire.ts';
import type { Clock } from '../../base/clock.ts';
import { parseInput, UUID } from '../../base/input.ts';
import type { RateLimits } from '../../base/RateLimits.ts';
import type { Logins } from '../../players/Logins.ts';
import type { Storage } from '../../storage/Storage.ts';
import { clientAddress } from '../clientAddress.ts';

const GAME = z.object({ game: z.enum(GAME_NAMES) });
export const PAGE = z.object({ page: z.coerce.number().int().min(1).max(1_000_000).default(1) });

const kindOf = (game: string): RankingKind => rankingOf(gameNamed(game));

interface Dependencies {
  storage: Storage;
  clock: Clock;
  logins: Logins;
  rates: RateLimits;
}

export function standingRoutes({ storage, clock, logins, rates }: Dependencies): Router {
  const routes = Router();

  async function playerIn({ params }: Request<{ id: string }>): Promise<Player> {
    const player = UUID.test(params.id) && (await storage.players.byId(params.id));
    if (!player) throw new Refusal('no_such_player');
    return player;
  }

  routes.use(['/rankings', '/players'], async (request, _response, next) => {
    await rates.spend('profilesPerAddress', clientAddress(request));
    next();
  });

  routes.get('/rankings/:game', async (request, response) => {
    const { game } = parseInput(GAME, request.params);
    response.json({ players: await storage.standings.rankings(kindOf(game), game, clock.date()) });
  });

  routes.get('/players/:id', async (request, response) => {
    const player = await playerIn(request);
    response.json({
      player,
      games: await storage.standings.gamesOf(player.id, clock.date(), kindOf),
    });
  });

  routes.get('/players/:id/matches', async (request, response) => {
    const { page } = parseInput(PAGE, request.query);
    const viewer = await logins.optional(request, response);
    const { id } = await playerIn(request);
    response.json(
      await storage.standings.history(id, page, { withPrivate: viewer?.player.id === id }),
    );
  });

  return routes;
}
