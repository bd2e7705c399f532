import { pipeline } from 'node:stream/promises';
import { type Response, Router } from 'express';
import { z } from 'zod';
import { parseInput } from '../../base/input.ts';
import type { RateLimits } from '../../base/RateLimits.ts';
import type { Parties } from '../../party/Parties.ts';
import type { PartyState } from '../../party/PartyState.ts';
import { matchesCsv, matchesJson, matchesOf, standingsCsv } from '../../party/reports.ts';
import type { ViewCache } from '../../party/ViewCache.ts';
import type { TournamentStore } from '../../storage/TournamentStore.ts';
import { clientAddress } from '../clientAddress.ts';
import { codeIn, type PartyRequest } from './parties.ts';

const ONE_ROUND = z.object({ round: z.coerce.number().int().min(1).optional() });

interface Dependencies {
  parties: Parties;
  views: ViewCache;
  tournaments: TournamentStore;
  rates: RateLimits;
}

/** A reader who goes away early is no fault. */
function send(response: Response, report: AsyncIterable<string>): Promise<void> {
  return pipeline(report, response).catch((error) => {
    if (error.code !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
  });
}

/** What a party's rounds have come to. */
export function partyReportRoutes({ parties, views, tournaments, rates }: Dependencies): Router {
  const routes = Router();

  async function open(request: PartyRequest): Promise<PartyState> {
    await rates.spend('partyReportsPerAddress', clientAddress(request));
    return parties.open(codeIn(request));
  }

  routes.get('/parties/:code/pairings', async (request, response) => {
    const { endedRounds } = await open(request);
    const playedAt = endedRounds
      .flatMap(({ tables }) => tables)
      .reduce((latest, { result }) => Math.max(latest, result?.endedAt ?? 0), 0);
    response.json({
      rounds: endedRounds.map(({ pairings }) => pairings),
      playedAt: playedAt || null,
    });
  });

  routes.get('/parties/:code/matches', async (request, response) => {
    const { round } = parseInput(ONE_ROUND, request.query);
    const matches = matchesOf(await open(request), tournaments, round);
    await send(response.type('json'), matchesJson(matches));
  });

  routes.get('/parties/:code/standings.csv', async (request, response) => {
    const party = await open(request);
    const csv = standingsCsv(party, await views.of(party));
    await send(response.attachment(`party-${party.row.code}-standings.csv`), csv);
  });

  routes.get('/parties/:code/matches.csv', async (request, response) => {
    const party = await open(request);
    const csv = matchesCsv(party, matchesOf(party, tournaments));
    await send(response.attachment(`party-${party.row.code}-matches.csv`), csv);
  });

  return routes;
}
