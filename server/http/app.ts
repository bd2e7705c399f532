import express, { type Express, type Request, type RequestHandler, Router } from 'express';
import helmet from 'helmet';
import { SIZES } from '../../common/limits.ts';
import { Refusal } from '../../common/refusals.ts';
import type { ServerInfo } from '../../common/wire.ts';
import { holdingRoutes } from '../holdings/routes.ts';
import { lobbyRoutes } from '../lobby/routes.ts';
import { matchRoutes } from '../matches/routes.ts';
import { playerRoutes } from '../players/routes.ts';
import { queueRoutes } from '../queue/routes.ts';
import type { Desks, Services } from '../services.ts';
import { standingRoutes } from '../standings/routes.ts';
import { isLoopback } from './addresses.ts';
import { refuseStrippedUpgrades } from './blockedSockets.ts';
import { clientAddress } from './clientAddress.ts';
import { answerFailures } from './failures.ts';
import { pageRoutes } from './pages.ts';

interface AppParts {
  services: Services;
  desks: Desks;
  /** The console and the metrics, if either is on. */
  hostRoutes: Router | null;
  hasConsole: boolean;
  /** Whether a table's socket may be at another address than the page. */
  hasFarSockets: boolean;
  trustProxy: number;
  clientDir: string;
  info: ServerInfo;
}

/** Helmet's defaults assume TLS. A LAN party has none, and elsewhere TLS is the proxy's business. */
function securityHeaders({ hasFarSockets }: AppParts): RequestHandler {
  return helmet({
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    contentSecurityPolicy: {
      directives: {
        upgradeInsecureRequests: null,
        fontSrc: ["'self'"],
        styleSrc: ["'self'"],
        connectSrc: hasFarSockets ? ["'self'", 'ws:', 'wss:'] : ["'self'"],
      },
    },
  });
}

const notFound: RequestHandler = () => {
  throw new Refusal('not_found');
};

function isFromThisMachine({ socket, headers }: Request): boolean {
  const isProxied = headers['x-forwarded-for'] ?? headers['x-real-ip'] ?? headers.forwarded;
  return isLoopback(socket.remoteAddress ?? '') && !isProxied;
}

function apiRoutes({ services, desks, info }: AppParts): Router {
  const { logins, accounts, tables, queue, feed } = desks;
  const api = Router();
  // Any content type, because `curl -d` does not say that it sends JSON.
  api.use(express.json({ limit: SIZES.bodyBytes, type: () => true, inflate: false }));
  api.get('/server', (request, response) => {
    response.json({ ...info, lanUrl: isFromThisMachine(request) ? info.lanUrl : null });
  });
  api.use(
    playerRoutes(services, logins, accounts, tables, queue),
    queueRoutes(services, logins, queue),
    standingRoutes(services, logins),
    lobbyRoutes(services, logins, tables, feed),
    holdingRoutes(services, logins),
    matchRoutes(services),
    notFound,
  );
  return api;
}

export function createApp(parts: AppParts): Express {
  const { rates, storage, cluster } = parts.services;
  const app = express();
  app.set('trust proxy', parts.trustProxy);
  app.use(securityHeaders(parts));
  if (parts.hostRoutes) app.use(parts.hostRoutes);
  app.use(parts.hasConsole ? '/metrics' : ['/metrics', '/admin'], notFound);
  app.use('/admin/api', notFound);
  app.use(['/api', '/healthz'], async (request, response, next) => {
    response.set('Cache-Control', 'no-store');
    await rates.spend('requestsPerAddress', clientAddress(request));
    next();
  });
  app.get('/healthz', async (_request, response) => {
    await storage.checkWritable();
    await cluster.checkHealth();
    response.json({ ok: true });
  });
  app.use('/api', apiRoutes(parts));
  app.use(refuseStrippedUpgrades(parts.services.log));
  app.use(pageRoutes(parts.clientDir), notFound);
  app.use(answerFailures(parts.services.log));
  return app;
}
