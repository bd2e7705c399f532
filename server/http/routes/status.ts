import type { Request } from 'express';
import type { ServerInfo } from '../../../common/wire.ts';
import { isLoopback } from '../addresses.ts';
import { SERVER_INFO } from '../replies/wire.ts';
import { type Route, route } from '../route.ts';

function isFromThisMachine({ socket, headers }: Request): boolean {
  const isProxied = headers['x-forwarded-for'] ?? headers['x-real-ip'] ?? headers.forwarded;
  return isLoopback(socket.remoteAddress ?? '') && !isProxied;
}

interface Dependencies {
  /** Throws a `Refusal` while the server cannot take players. */
  checkHealth(): Promise<void>;
  info: ServerInfo;
}

export function statusRoutes({ checkHealth, info }: Dependencies): Route[] {
  return [
    route('GET /healthz', {
      summary: 'Whether the server can take players',
      answer: () => checkHealth(),
    }),

    route('GET /api/server', {
      summary: 'The server’s addresses, for invites',
      reply: SERVER_INFO,
      answer: ({ request }) => ({
        ...info,
        lanUrl: isFromThisMachine(request) ? info.lanUrl : null,
      }),
    }),
  ];
}
