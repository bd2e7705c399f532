import type { IncomingMessage } from 'node:http';
import { TOKEN_HEADER } from '../../common/wire.ts';

/** A request's token, if it has one. A Basic log-in is none: it belongs to a proxy in front. */
export function tokenIn({ headers }: IncomingMessage): string | undefined {
  const own = headers[TOKEN_HEADER.toLowerCase()];
  if (own) return String(own);
  return headers.authorization?.match(/^Bearer\b *(.*)$/i)?.[1];
}
