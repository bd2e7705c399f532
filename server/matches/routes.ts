import { type Request, Router } from 'express';
import { type MatchEnd, recordOf } from '../../common/record/record.ts';
import { Refusal } from '../../common/refusals.ts';
import type { GameTypes, Move } from '../../common/rules.ts';
import { clientAddress } from '../http/clientAddress.ts';
import { UUID } from '../input.ts';
import type { Services } from '../services.ts';
import type { StoredMatch } from '../storage/reads.ts';

export function matchRoutes({ storage, rates, games }: Services): Router {
  const routes = Router();

  async function matchIn(
    request: Request<{ id: string }>,
  ): Promise<StoredMatch & { end: MatchEnd }> {
    await rates.spend('recordsPerAddress', clientAddress(request));
    const { id } = request.params;
    const match = UUID.test(id) && (await storage.finishedMatch(id));
    if (!match) throw new Refusal('no_such_match');
    return match;
  }

  routes.get('/matches/:id', async (request, response) => {
    const { start, moves, end } = await matchIn(request);
    response.json(recordOf(start, moves, end));
  });

  routes.get('/matches/:id/review', async (request, response) => {
    const { start, moves } = await matchIn(request);
    const analyst = games[start.game]?.analyst;
    if (!analyst) throw new Refusal('no_review');
    // No real-time game is solved, so these are single moves.
    response.json(await analyst.review(start, moves as Move<GameTypes>[]));
  });

  return routes;
}
