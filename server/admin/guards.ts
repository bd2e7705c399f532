import { createHash, timingSafeEqual } from 'node:crypto';
import type { Request, RequestHandler } from 'express';
import { Refusal } from '../../common/refusals.ts';
import { clientAddress } from '../http/clientAddress.ts';
import { Queues } from '../Queues.ts';
import type { Services } from '../services.ts';

function isSame(one: string, other: string): boolean {
  const digest = (text: string): Buffer =>
    createHash('sha256').update(text.normalize('NFKC')).digest();
  return timingSafeEqual(digest(one), digest(other));
}

/** The password of a Basic log-in under any name, or a bearer token. */
function secretIn({ headers }: Request): string | undefined {
  const [, scheme = '', value] = headers.authorization?.match(/^(Basic|Bearer) +(.+)$/i) ?? [];
  if (!value || scheme.toLowerCase() === 'bearer') return value;
  const pair = Buffer.from(value, 'base64').toString();
  return pair.slice(pair.indexOf(':') + 1);
}

/** `challenge` is what a request without the secret is told. */
export function requireSecret(
  { rates, log }: Services,
  secret: string,
  challenge: string,
): RequestHandler {
  // One at a time, so that racing guesses cannot all slip in, nor a page's requests use them up.
  const byAddress = new Queues();

  async function isRight(given: string, address: string): Promise<boolean> {
    const guesser = `${challenge} ${address}`;
    await rates.spend('guessesAtHostSecret', guesser, 'too_many_guesses');
    if (!isSame(given, secret)) return false;
    await rates.refund('guessesAtHostSecret', guesser);
    return true;
  }

  return async (request, response, next) => {
    response.set('Cache-Control', 'no-store');
    const given = secretIn(request);
    if (given !== undefined) {
      const address = clientAddress(request);
      if (await byAddress.run(address, () => isRight(given, address))) return next();
      log.warn({ client: address, route: request.baseUrl }, 'A wrong password was given');
    }
    response.set('WWW-Authenticate', challenge);
    throw new Refusal({
      code: 'unauthorized',
      message: 'The password or token is missing or wrong.',
    });
  };
}

/** A browser adds a Basic log-in to any site's requests, but lets no other site send JSON as such. */
export const requireJson: RequestHandler = (request, _response, next) => {
  const isJson = request.headers['content-type']?.startsWith('application/json');
  if (request.method === 'POST' && !isJson)
    throw new Refusal({ code: 'forbidden', message: 'Send Content-Type: application/json.' });
  next();
};
