import express, { type Express, type Request, type RequestHandler, Router } from 'express';
import helmet from 'helmet';
import { SIZES } from '../../common/limits.ts';
import { Refusal } from '../../common/refusals.ts';
import type { ServerInfo } from '../../common/wire.ts';
import type { LobbyFeed } from '../lobby/LobbyFeed.ts';
import { lobbyRoutes } from '../lobby/routes.ts';
import { playerRoutes } from '../players/routes.ts';
import type { Tokens } from '../players/Tokens.ts';
import type { Services } from '../services.ts';
import { isLoopback } from './addresses.ts';
import { answerFailures } from './failures.ts';
import { pageRoutes } from './pages.ts';

interface AppParts {
  services: Services;
  tokens: Tokens;
  feed: LobbyFeed;
  clientDir: string;
  info: ServerInfo;
}

/** Helmet's defaults assume TLS. A LAN party has none, and elsewhere TLS is the proxy's business. */
const securityHeaders = helmet({
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  contentSecurityPolicy: {
    directives: { upgradeInsecureRequests: null, fontSrc: ["'self'"], styleSrc: ["'self'"] },
  },
});

const notFound: RequestHandler = () => {
  throw new Refusal('not_found');
};

function isFromThisMachine({ socket, headers }: Request): boolean {
  const isProxied = headers['x-forwarded-for'] ?? headers['x-real-ip'] ?? headers.forwarded;
  return isLoopback(socket.remoteAddress ?? '') && !isProxied;
}

function apiRoutes({ services, tokens, feed, info }: AppParts): Router {
  const api = Router();
  api.use((_request, response, next) => {
    response.set('Cache-Control', 'no-store');
    next();
  });
  // Any content type, because `curl -d` does not say that it sends JSON.
  api.use(express.json({ limit: SIZES.bodyBytes, type: () => true, inflate: false }));
  api.get('/server', (request, response) => {
    response.json({ ...info, lanUrl: isFromThisMachine(request) ? info.lanUrl : null });
  });
  api.use(playerRoutes(tokens), lobbyRoutes(services, tokens, feed), notFound);
  return api;
}

export function createApp(parts: AppParts): Express {
  const app = express();
  app.use(securityHeaders);
  app.get('/healthz', (_request, response) => {
    response.json({ ok: true });
  });
  app.use('/api', apiRoutes(parts));
  app.use(pageRoutes(parts.clientDir), notFound);
  app.use(answerFailures(parts.services.log));
  return app;
}
