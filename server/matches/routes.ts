import { type Request, Router } from 'express';
import { rulesOf } from '../../common/games/index.ts';
import { type MatchEnd, recordOf } from '../../common/record/record.ts';
import { Refusal } from '../../common/refusals.ts';
import { replay } from '../../common/replay.ts';
import { reviewOf } from '../../common/review.ts';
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
    const judge = games[start.game]?.judge;
    if (!judge) throw new Refusal('no_review');
    const rules = rulesOf(start);
    response.json(reviewOf(rules, judge, replay(rules, start, moves), moves));
  });

  return routes;
}
