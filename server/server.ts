import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { matchMaker, Server } from '@colyseus/core';
import { pino } from 'pino';
import { systemClock } from './clock.ts';
import { ROOMS } from './games/index.ts';
import { type Addresses, addressesOf } from './http/addresses.ts';
import { createApp } from './http/app.ts';
import { attachSockets } from './http/sockets.ts';
import { Listing } from './lobby/Listing.ts';
import { LobbyFeed } from './lobby/LobbyFeed.ts';
import { Tokens } from './players/Tokens.ts';
import type { Services } from './services.ts';

export interface Settings {
  port: number;
  /** All interfaces when left out. */
  host?: string;
  publicUrl?: string;
  clientDir: string;
}

export interface RunningServer {
  addresses: Addresses;
  colyseus: Server;
  stop(): Promise<void>;
}

/** Colyseus keeps its rooms in module state, so a process runs one server at a time. */
export async function startServer(
  settings: Settings,
  overrides: Partial<Services> = {},
): Promise<RunningServer> {
  const http = createServer();
  // Listening by hand, because Colyseus's own `listen` never settles on a busy port.
  await once(http.listen(settings.port, settings.host), 'listening');
  const addresses = addressesOf(http.address() as AddressInfo);

  const services: Services = {
    log: pino(),
    clock: systemClock,
    newSeed: () => randomBytes(32).toString('hex'),
    listing: new Listing(),
    ...overrides,
  };
  const colyseus = new Server({
    transport: attachSockets(http),
    logger: services.log,
    greet: false,
    gracefullyShutdown: false,
  });
  for (const [game, room] of Object.entries(ROOMS)) {
    matchMaker.defineRoomType(game, room, { services } as never);
  }
  await matchMaker.accept();

  const feed = new LobbyFeed(services.listing);
  const tokens = new Tokens(randomBytes(32));
  const info = { publicUrl: settings.publicUrl ?? null, lanUrl: addresses.lan[0] ?? null };
  http.on('request', createApp({ services, tokens, feed, info, clientDir: settings.clientDir }));

  async function stop(): Promise<void> {
    http.close();
    feed.close();
    await colyseus.gracefullyShutdown(false);
    http.closeAllConnections();
  }

  return { addresses, colyseus, stop };
}
