import { randomUUID } from 'node:crypto';
import { type Request, type RequestHandler, Router } from 'express';
import { z } from 'zod';
import { parseCode } from '../../../common/codes.ts';
import { GAME_NAMES } from '../../../common/games/index.ts';
import { SIZES } from '../../../common/limits.ts';
import { PARTY_FORMATS } from '../../../common/party/wire.ts';
import { Refusal } from '../../../common/refusals.ts';
import { CORRECTIONS } from '../../../common/tournament/wire.ts';
import { DELETED_PLAYER } from '../../../common/wire.ts';
import { parseInput } from '../../base/input.ts';
import type { RateLimits } from '../../base/RateLimits.ts';
import type { Tables } from '../../lobby/Tables.ts';
import type { Attendances } from '../../party/Attendances.ts';
import { type Parties, requireHost } from '../../party/Parties.ts';
import type { PartyChat } from '../../party/PartyChat.ts';
import type { PartyFeeds } from '../../party/PartyFeeds.ts';
import type { PartyState } from '../../party/PartyState.ts';
import type { ViewCache } from '../../party/ViewCache.ts';
import type { Logins } from '../../players/Logins.ts';
import { clientAddress } from '../clientAddress.ts';
import { SEAT } from './lobby.ts';

const game = z.enum(GAME_NAMES).optional();
const round = z.int().min(1);
const FORMAT = z.object({
  format: z.enum(PARTY_FORMATS).optional(),
  game,
  rounds: round.max(SIZES.roundsPerSwiss).nullish(),
  bestOf: round
    .max(SIZES.bestOf)
    .refine((matches) => matches % 2 === 1, 'Invalid input: expected an odd number')
    .optional(),
  autoStart: z.boolean().optional(),
});
const NEW_PARTY = FORMAT.extend({ name: z.string().optional(), playing: z.boolean().optional() });
const SETTINGS = FORMAT.extend({
  name: z.string().optional(),
  locked: z.boolean().optional(),
  hostId: z.string().optional(),
});
const CORRECTION = z.object({
  round,
  playerId: z.string(),
  outcome: z.enum(CORRECTIONS).default('won'),
});
const NEW_ROUND = z.object({ round, game, options: z.looseObject({}).optional() });
const ROUND = z.object({ round });
const PLAYING = z.object({ playing: z.boolean() });
const MEMBER = z.object({ playerId: z.string() });
const CHAT = z.object({ text: z.string() });
const NOTHING = z.object({});

export type PartyRequest = Request<{ code: string }>;

export function codeIn({ params }: PartyRequest): string {
  const code = parseCode(params.code);
  if (!code) throw new Refusal('no_such_party');
  return code;
}

interface Dependencies {
  parties: Parties;
  views: ViewCache;
  attendances: Attendances;
  feeds: PartyFeeds;
  chat: PartyChat;
  tables: Tables;
  logins: Logins;
  rates: RateLimits;
}

export function partyRoutes(deps: Dependencies): Router {
  const { parties, views, attendances, feeds, chat, tables, logins, rates } = deps;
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
      response.json(await views.of(await change(codeIn(request), player.id, body)));
    };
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
    response.json(await views.of(await parties.open(codeIn(request))));
  });

  routes.get('/parties/:code/attendance', async (request, response) => {
    const { player } = await logins.required(request, response);
    await rates.spend('partyChangesPerPlayer', player.id);
    const party = await parties.open(codeIn(request));
    requireHost(party, player.id);
    response.json(await attendances.of(party));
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
  routes.post(
    '/parties/:code/corrections',
    changing(CORRECTION, (code, id, body) => parties.correct(code, id, body)),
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
    const { rounds } = await parties.open(codeIn(request));
    if (!table || !rounds.at(-1)?.tables.some(({ code }) => code === table))
      throw new Refusal('no_such_table');
    const { protocol } = parseInput(SEAT, request.body);
    const nameless = { protocol, player: { ...DELETED_PLAYER, id: randomUUID() }, loginId: '' };
    response.json(await tables.join(table, nameless, { watch: true }));
  });

  return routes;
}
