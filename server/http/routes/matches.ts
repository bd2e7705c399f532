import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Request } from 'express';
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
import { RECORD, REVIEW } from '../replies/matches.ts';
import { type Route, route } from '../route.ts';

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

export function matchRoutes({ storage, games, rates }: Dependencies): Route[] {
  async function matchWith(id: string, request: Request): Promise<StoredMatch & { end: MatchEnd }> {
    await rates.spend('recordsPerAddress', clientAddress(request));
    const match = UUID.test(id) && (await storage.finishedMatch(id));
    if (!match) throw new Refusal('no_such_match');
    return match;
  }

  return [
    route('GET /api/matches/:id', {
      summary: 'The record of a finished match',
      reply: RECORD,
      async answer({ params, request }) {
        const { start, moves, end } = await matchWith(params.id, request);
        return recordOf(start, moves, end, await replayInSlices(start, moves));
      },
    }),

    route('GET /api/matches/:id/review', {
      summary: 'The luck and the mistakes in a finished match of a solved game',
      reply: REVIEW,
      async answer({ params, request }) {
        const { start, moves } = await matchWith(params.id, request);
        const analyst = games[start.game]?.analyst;
        if (!analyst) throw new Refusal('no_review');
        if (!analyst.covers(start.setup))
          throw new Refusal({ code: 'no_review', message: UNSOLVED_OPTIONS });
        // No real-time game is solved, so these are single moves.
        return analyst.review(start, moves as Move<GameTypes>[]);
      },
    }),
  ];
}
