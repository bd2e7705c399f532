import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server as HttpServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { matchMaker, Server } from '@colyseus/core';
import { pino } from 'pino';
import { SIZES } from '../common/limits.ts';
import { systemClock } from './clock.ts';
import { serveGames } from './games/index.ts';
import { type Addresses, addressesOf } from './http/addresses.ts';
import { createApp } from './http/app.ts';
import { attachSockets } from './http/sockets.ts';
import { Listing } from './lobby/Listing.ts';
import { LobbyFeed } from './lobby/LobbyFeed.ts';
import { Sweeper } from './lobby/Sweeper.ts';
import { Tables } from './lobby/Tables.ts';
import { colyseusLogger } from './log.ts';
import { Logins } from './players/Logins.ts';
import { Online } from './players/Online.ts';
import { Matchmaker } from './queue/Matchmaker.ts';
import { Places } from './queue/Places.ts';
import { RateLimits } from './RateLimits.ts';
import type { Services } from './services.ts';
import { Storage, type StorageSettings } from './storage/Storage.ts';

export interface Settings extends StorageSettings {
  port: number;
  /** All interfaces when left out. */
  host?: string;
  publicUrl?: string;
  /** How many proxies stand in front. */
  trustProxy?: number;
  rateLimits?: boolean;
  maxTables?: number;
  clientDir: string;
}

export interface RunningServer {
  addresses: Addresses;
  colyseus: Server;
  services: Services;
  matchmaker: Matchmaker;
  sweeper: Sweeper;
  stop(): Promise<void>;
}

/** What tests replace. */
type Surroundings = Pick<Services, 'log' | 'clock' | 'newSeed'>;

const stillStarting: RequestListener = (_request, response) => {
  const reason = { code: 'storage_unavailable', message: 'The server is starting.' };
  response.writeHead(503, { 'Content-Type': 'application/json' }).end(JSON.stringify(reason));
};

async function startRooms(http: HttpServer, services: Services): Promise<Server> {
  const colyseus = new Server({
    transport: attachSockets(http, services),
    logger: colyseusLogger(services.log),
    greet: false,
    gracefullyShutdown: false,
  });
  for (const [game, { room }] of Object.entries(services.games)) {
    matchMaker.defineRoomType(game, room, { services } as never);
  }
  await matchMaker.accept();
  return colyseus;
}

/** Colyseus keeps its rooms in module state, so a process runs one server at a time. */
export async function startServer(
  settings: Settings,
  surroundings: Partial<Surroundings> = {},
): Promise<RunningServer> {
  const {
    log = pino(),
    clock = systemClock,
    newSeed = () => randomBytes(32).toString('hex'),
  } = surroundings;
  const {
    clientDir,
    trustProxy = 0,
    rateLimits = true,
    maxTables = SIZES.tablesPerProcess,
  } = settings;

  // Listening by hand, because Colyseus's own `listen` never settles on a busy port.
  const http = createServer(stillStarting);
  await once(http.listen(settings.port, settings.host), 'listening');
  const addresses = addressesOf(http.address() as AddressInfo);
  // Such as running out of file descriptors while accepting.
  http.on('error', (error) => log.error({ err: error }, 'The listener failed'));

  const storage = await Storage.open(settings, clock, log).catch((error) => {
    http.close();
    throw error;
  });
  const services: Services = {
    log,
    clock,
    newSeed,
    games: serveGames(),
    storage,
    listing: new Listing(),
    online: new Online(),
    places: new Places(clock),
    rates: new RateLimits(rateLimits),
  };
  const logins = new Logins(await storage.tokenSecret(), services);
  const colyseus = await startRooms(http, services);
  const tables = new Tables(services, maxTables);
  const sweeper = new Sweeper(services, tables);
  const feed = new LobbyFeed(services);
  const matchmaker = new Matchmaker(services, tables);

  const info = { publicUrl: settings.publicUrl ?? null, lanUrl: addresses.lan[0] ?? null };
  http.off('request', stillStarting);
  http.on(
    'request',
    createApp({ services, logins, tables, matchmaker, feed, info, clientDir, trustProxy }),
  );

  async function stop(): Promise<void> {
    feed.close();
    http.close();
    http.closeAllConnections();
    await Promise.all([sweeper.stop(), matchmaker.stop()]);
    await colyseus.gracefullyShutdown(false);
    services.places.clear();
    await storage.close();
  }

  return { addresses, colyseus, services, matchmaker, sweeper, stop };
}
