import type { IncomingMessage } from 'node:http';
import { TOKEN_HEADER } from '../../common/wire.ts';

/** A request's token, if it has one. A Basic log-in is ignored, since it is meant for a proxy. */
export function tokenIn({ headers }: IncomingMessage): string | undefined {
  const own = headers[TOKEN_HEADER.toLowerCase()];
  if (own) return String(own);
  return headers.authorization?.match(/^Bearer\b *(.*)$/i)?.[1];
}
