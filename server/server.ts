import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server as HttpServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { matchMaker, Server, type ServerOptions } from '@colyseus/core';
import type { Express } from 'express';
import type { DestinationStream } from 'pino';
import { GAME_NAMES } from '../common/games/index.ts';
import { CLUSTER, SIZES } from '../common/limits.ts';
import type { Admission } from '../common/wire.ts';
import type { HostSecrets } from './admin/routes.ts';
import { systemClock } from './clock.ts';
import { Cluster } from './cluster/Cluster.ts';
import { joinCluster } from './cluster/join.ts';
import { roomOf, serveGames } from './games/index.ts';
import { type Addresses, addressesOf, socketRouteOf } from './http/addresses.ts';
import { createApp } from './http/app.ts';
import { attachSockets } from './http/sockets.ts';
import { holdRequests } from './http/starting.ts';
import { Announcer } from './lobby/Announcer.ts';
import { Arrivals } from './lobby/Arrivals.ts';
import { Listing } from './lobby/Listing.ts';
import { LobbyFeed } from './lobby/LobbyFeed.ts';
import { LocalTables } from './lobby/LocalTables.ts';
import { Sweeper } from './lobby/Sweeper.ts';
import { Tables } from './lobby/Tables.ts';
import { colyseusLogger, createLog, RecentLog } from './log.ts';
import type { Ticket } from './login.ts';
import { Accounts } from './players/Accounts.ts';
import { Logins } from './players/Logins.ts';
import { Online } from './players/Online.ts';
import { Matchmaker } from './queue/Matchmaker.ts';
import { Places } from './queue/Places.ts';
import { QueueDesk } from './queue/QueueDesk.ts';
import { RateLimits } from './RateLimits.ts';
import { StartError } from './StartError.ts';
import type { Desks, Services } from './services.ts';
import type { StoredTable } from './storage/reads.ts';
import { Storage, type StorageSettings } from './storage/Storage.ts';
import { LiveTable } from './table/LiveTable.ts';
import type { ServedGame } from './table/ServedGame.ts';
import { TableRunner } from './table/TableRunner.ts';
import { ColyseusTransport } from './transports/ColyseusTransport.ts';

/** Longer than a proxy keeps an idle connection, so that it never reuses one that is closing. */
const KEEP_ALIVE_MS = 65_000;

export interface Settings extends StorageSettings, HostSecrets {
  port: number;
  /** All interfaces when left out. */
  host?: string;
  redis?: string;
  /** Where sockets reach this process: `host:port`, or a path behind a proxy. */
  publicAddress?: string;
  publicUrl?: string;
  /** How many proxies stand in front. */
  trustProxy?: number;
  rateLimits?: boolean;
  maxTables?: number;
  clientDir: string;
}

export interface RunningServer {
  addresses: Addresses;
  app: Express;
  colyseus: Server;
  services: Services;
  matchmaker: Matchmaker;
  sweeper: Sweeper;
  stop(): Promise<void>;
}

/** What tests replace. */
interface Surroundings extends Pick<Services, 'clock' | 'newSeed'> {
  logOutput: DestinationStream;
}

async function startColyseus(
  http: HttpServer,
  services: Services,
  scaleOut: Pick<ServerOptions, 'presence' | 'driver' | 'publicAddress'>,
): Promise<Server> {
  const colyseus = new Server({
    ...scaleOut,
    transport: attachSockets(http, services),
    logger: colyseusLogger(services.log),
    greet: false,
    gracefullyShutdown: false,
  });
  for (const game of GAME_NAMES) matchMaker.defineRoomType(game, roomOf(game));
  await matchMaker.accept();
  return colyseus;
}

async function refuseBesideCluster({ leases }: Storage): Promise<void> {
  if (!(await leases.isAnyRenewedWithin(CLUSTER.leaseMs))) return;
  throw new StartError('a cluster is using the database in --database. Join it with --redis.');
}

/** Colyseus keeps its rooms in module state, so a process runs one server at a time. */
export async function startServer(
  settings: Settings,
  surroundings: Partial<Surroundings> = {},
): Promise<RunningServer> {
  const { clock = systemClock, newSeed = () => randomBytes(32).toString('hex') } = surroundings;
  const { trustProxy = 0, rateLimits = true, maxTables = SIZES.tablesPerProcess } = settings;
  const cluster = new Cluster();
  const recentLog = new RecentLog(surroundings.logOutput);
  const log = createLog(cluster.id, recentLog);

  // Listening by hand, because Colyseus's own `listen` never settles on a busy port.
  const http = createServer({ keepAliveTimeout: KEEP_ALIVE_MS });
  const openDoors = holdRequests(http);
  await once(http.listen(settings.port, settings.host), 'listening');
  // Such as running out of file descriptors while accepting.
  http.on('error', (error) => log.error({ err: error }, 'The listener failed'));
  const addresses = await addressesOf(http.address() as AddressInfo);
  const { name, publicAddress, socketPath } = socketRouteOf(settings, addresses);

  const storage = await Storage.open(settings, clock, log, cluster.id).catch((error) => {
    http.close();
    throw error;
  });
  // What only some hosts use is loaded only for them.
  const redis = settings.redis
    ? await (await import('./cluster/redis.ts')).connectRedis(settings.redis)
    : undefined;
  if (settings.database && !redis) await refuseBesideCluster(storage);

  const services: Services = {
    log,
    clock,
    newSeed,
    games: serveGames(),
    storage,
    cluster,
    announcer: new Announcer(storage.settings, cluster),
    listing: new Listing(cluster),
    online: new Online(cluster),
    places: new Places(clock, cluster),
    rates: new RateLimits(rateLimits, redis?.counters),
  };
  const secret = await storage.settings.tokenSecret();
  await services.announcer.load();
  const { presence, driver } = redis ?? {};
  const colyseus = await startColyseus(http, services, { presence, driver, publicAddress });

  const logins = new Logins(secret, services);
  const arrivals = new Arrivals(services.online, storage.players, services.announcer);
  const transport = new ColyseusTransport(socketPath, {
    onConnected: (connection, closed) => arrivals.welcome(connection, closed),
    onFault: (err) => log.error({ err }, 'A room failed'),
  });
  function run(stored: StoredTable): LiveTable {
    const { code, game } = stored.row;
    const onFault = (err: unknown): void => log.error({ err, table: code }, 'A table failed');
    const deps = { store: storage, clock, newSeed, onFault };
    const runner = new TableRunner(services.games[game] as ServedGame, stored, deps);
    return new LiveTable(runner, services.rates, onFault);
  }
  const reserve = (table: LiveTable, ticket: Ticket): Promise<Admission> =>
    transport.reserve(table, ticket);
  const rooms = new LocalTables(
    { storage, cluster, listing: services.listing, newSeed, run, reserve },
    maxTables,
  );
  const tables = new Tables(services, rooms);
  const matchmaker = new Matchmaker(services, tables);
  const sweeper = new Sweeper(services, rooms);
  const desks: Desks = {
    logins,
    rooms,
    tables,
    accounts: new Accounts(services, logins),
    queue: new QueueDesk(cluster, matchmaker),
    feed: new LobbyFeed(services),
  };
  const { adminPassword, metricsToken } = settings;
  const admin = adminPassword || metricsToken ? await import('./admin/routes.ts') : null;
  const hostParts = { adminPassword, metricsToken, recentLog, address: name };
  const app = createApp({
    services,
    desks,
    hostRoutes: admin?.hostRoutes(services, desks, hostParts) ?? null,
    hasConsole: Boolean(adminPassword),
    hasFarSockets: Boolean(publicAddress),
    info: { publicUrl: settings.publicUrl ?? null, lanUrl: addresses.lan[0] ?? null },
    clientDir: settings.clientDir,
    trustProxy,
  });
  if (redis) await joinCluster(services, desks, redis, { secret, address: name });
  openDoors(app);
  log.info({ address: name }, 'The server has started');

  async function stop(): Promise<void> {
    cluster.peers?.leave();
    desks.feed.close();
    http.close();
    http.closeAllConnections();
    await Promise.all([sweeper.stop(), matchmaker.stop()]);
    await rooms.stop();
    await colyseus.gracefullyShutdown(false);
    services.places.clear();
    await Promise.all([cluster.lease?.release(), redis?.close()]);
    await storage.close();
  }

  return { addresses, app, colyseus, services, matchmaker, sweeper, stop };
}
