import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Request, Router } from 'express';
import { rulesOf } from '../../../common/games/index.ts';
import { type MatchEnd, type MatchStart, recordOf } from '../../../common/record/record.ts';
import { Refusal, UNSOLVED_OPTIONS } from '../../../common/refusals.ts';
import { firstStep, nextStep, type Step } from '../../../common/replay.ts';
import type { GameTypes, Move, Played } from '../../../common/rules.ts';
import { UUID } from '../../base/input.ts';
import type { RateLimits } from '../../base/RateLimits.ts';
import type { StoredMatch } from '../../storage/reads.ts';
import type { Storage } from '../../storage/Storage.ts';
import type { ServedGames } from '../../table/ServedGame.ts';
import { clientAddress } from '../clientAddress.ts';

const SLICE_MS = 4;

/** Replays in slices. A long real-time match takes tens of milliseconds, which would block all tables. */
async function replayInSlices(start: MatchStart, moves: Played[]): Promise<Step[]> {
  const rules = rulesOf(start);
  const steps = [firstStep(rules, start)];
  let yieldAt = performance.now() + SLICE_MS;
  for (const move of moves) {
    steps.push(nextStep(rules, steps.at(-1) as Step, move));
    if (performance.now() < yieldAt) continue;
    await nextTurn();
    yieldAt = performance.now() + SLICE_MS;
  }
  return steps;
}

interface Dependencies {
  storage: Storage;
  games: ServedGames;
  rates: RateLimits;
}

export function matchRoutes({ storage, games, rates }: Dependencies): Router {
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
    response.json(recordOf(start, moves, end, await replayInSlices(start, moves)));
  });

  routes.get('/matches/:id/review', async (request, response) => {
    const { start, moves } = await matchIn(request);
    const analyst = games[start.game]?.analyst;
    if (!analyst) throw new Refusal('no_review');
    if (!analyst.covers(start.setup))
      throw new Refusal({ code: 'no_review', message: UNSOLVED_OPTIONS });
    // No real-time game is solved, so these are single moves.
    response.json(await analyst.review(start, moves as Move<GameTypes>[]));
  });

  return routes;
}
