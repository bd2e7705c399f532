import { randomUUID } from 'node:crypto';
import { type Request, type RequestHandler, Router } from 'express';
import { z } from 'zod';
import { parseCode } from '../../../common/codes.ts';
import { GAME_NAMES } from '../../../common/games/index.ts';
import { PARTY_FORMATS } from '../../../common/party/wire.ts';
import { Refusal } from '../../../common/refusals.ts';
import { DELETED_PLAYER } from '../../../common/wire.ts';
import { parseInput } from '../../base/input.ts';
import type { RateLimits } from '../../base/RateLimits.ts';
import type { Tables } from '../../lobby/Tables.ts';
import type { Parties } from '../../party/Parties.ts';
import type { PartyChat } from '../../party/PartyChat.ts';
import type { PartyFeeds } from '../../party/PartyFeeds.ts';
import type { PartyState } from '../../party/PartyState.ts';
import { matchesCsv, matchesOf, standingsCsv } from '../../party/reports.ts';
import type { Logins } from '../../players/Logins.ts';
import { clientAddress } from '../clientAddress.ts';

const game = z.enum(GAME_NAMES).optional();
const round = z.int().min(1);
const notInFreeFormat = z
  .never({ error: 'A party of the free format has no such setting' })
  .optional();

const NEW_PARTY = z.object({
  name: z.string().optional(),
  format: z.enum(PARTY_FORMATS).optional(),
  game,
  rounds: notInFreeFormat,
  bestOf: notInFreeFormat,
  playing: z.boolean().optional(),
});
const SETTINGS = z.object({
  name: z.string().optional(),
  locked: z.boolean().optional(),
  hostId: z.string().optional(),
});
const NEW_ROUND = z.object({ round, game, options: z.looseObject({}).optional() });
const ROUND = z.object({ round });
const PLAYING = z.object({ playing: z.boolean() });
const MEMBER = z.object({ playerId: z.string() });
const CHAT = z.object({ text: z.string() });
const NOTHING = z.object({});

type PartyRequest = Request<{ code: string }>;

function codeIn({ params }: PartyRequest): string {
  const code = parseCode(params.code);
  if (!code) throw new Refusal('no_such_party');
  return code;
}

interface Dependencies {
  parties: Parties;
  feeds: PartyFeeds;
  chat: PartyChat;
  tables: Tables;
  logins: Logins;
  rates: RateLimits;
}

export function partyRoutes({ parties, feeds, chat, tables, logins, rates }: Dependencies): Router {
  const routes = Router();

  /** A route by which a player changes a party, and which answers with the party. */
  function changing<Body>(
    format: z.ZodType<Body>,
    change: (code: string, playerId: string, body: Body) => Promise<PartyState>,
  ): RequestHandler<{ code: string }> {
    return async (request, response) => {
      const { player } = await logins.required(request, response);
      const body = parseInput(format, request.body);
      await rates.spend('partyChangesPerPlayer', player.id);
      response.json((await change(codeIn(request), player.id, body)).view);
    };
  }

  async function forReport(request: PartyRequest): Promise<PartyState> {
    await rates.spend('partyReportsPerAddress', clientAddress(request));
    return parties.open(codeIn(request));
  }

  routes.post('/parties', async (request, response) => {
    const { player } = await logins.required(request, response);
    const wanted = parseInput(NEW_PARTY, request.body);
    await rates.spend('newPartiesPerPlayer', player.id);
    await rates.spend('newPartiesPerAddress', clientAddress(request));
    response.json({ code: await parties.create(player.id, wanted) });
  });

  routes.get('/me/parties', async (request, response) => {
    const { player } = await logins.required(request, response);
    response.json({ parties: await parties.of(player.id) });
  });

  routes.get('/parties/:code', async (request, response) => {
    response.json((await parties.open(codeIn(request))).view);
  });

  routes.get('/parties/:code/events', async (request, response) => {
    const login = await logins.optional(request, response);
    await feeds.add(codeIn(request), { stream: response, address: clientAddress(request), login });
  });

  routes.post(
    '/parties/:code/join',
    changing(NOTHING, (code, id) => parties.join(code, id)),
  );
  routes.post(
    '/parties/:code/leave',
    changing(NOTHING, (code, id) => parties.leave(code, id)),
  );
  routes.post(
    '/parties/:code/end',
    changing(NOTHING, (code, id) => parties.end(code, id)),
  );
  routes.patch(
    '/parties/:code',
    changing(SETTINGS, (code, id, body) => parties.configure(code, id, body)),
  );
  routes.patch(
    '/parties/:code/me',
    changing(PLAYING, (code, id, { playing }) => parties.setPlaying(code, id, playing)),
  );
  routes.post(
    '/parties/:code/remove',
    changing(MEMBER, (code, id, { playerId }) => parties.remove(code, id, playerId)),
  );
  routes.post(
    '/parties/:code/rounds',
    changing(NEW_ROUND, async (code, id, body) => {
      await rates.spend('roundsPerPlayer', id);
      return parties.startRound(code, id, body);
    }),
  );
  routes.post(
    '/parties/:code/rounds/end',
    changing(ROUND, (code, id, body) => parties.endRound(code, id, body.round)),
  );

  routes.post('/parties/:code/chat', async (request, response) => {
    const { player } = await logins.required(request, response);
    await chat.of(codeIn(request)).say(player, parseInput(CHAT, request.body).text);
    response.json({ ok: true });
  });

  // The TV has no player, so it watches under an id of its own.
  routes.post('/parties/:code/tables/:table/watch', async (request, response) => {
    await rates.spend('partyReportsPerAddress', clientAddress(request));
    const table = parseCode(request.params.table);
    const { view } = await parties.open(codeIn(request));
    if (!table || !view.tables.some(({ code }) => code === table))
      throw new Refusal('no_such_table');
    const nameless = { player: { ...DELETED_PLAYER, id: randomUUID() }, loginId: '' };
    response.json(await tables.join(table, nameless, { watch: true }));
  });

  routes.get('/parties/:code/matches', async (request, response) => {
    response.json({ matches: await matchesOf(await forReport(request)) });
  });

  for (const [name, csvOf] of Object.entries({ standings: standingsCsv, matches: matchesCsv })) {
    routes.get(`/parties/:code/${name}.csv`, async (request: PartyRequest, response) => {
      const party = await forReport(request);
      const csv = await csvOf(party);
      response.attachment(`party-${party.row.code}-${name}.csv`).send(csv);
    });
  }

  return routes;
}
