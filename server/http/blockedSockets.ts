// Tells the operator when a proxy lets requests through and WebSocket upgrades not.
import type { RequestHandler } from 'express';
import type { Logger } from 'pino';
import { Refusal } from '../../common/refusals.ts';
import { hasReservation } from '../transports/sockets.ts';

const WARN_EVERY_MS = 60_000;
const lastWarnedAt = new WeakMap<Logger, number>();

export function warnOfBlockedSockets(log: Logger): void {
  const now = performance.now();
  if (now - (lastWarnedAt.get(log) ?? Number.NEGATIVE_INFINITY) < WARN_EVERY_MS) return;
  lastWarnedAt.set(log, now);
  log.warn(
    'A player cannot open a WebSocket. If a proxy is in front, it has to pass the Upgrade and Connection headers: see docs/hosting.md#behind-a-proxy',
  );
}

/** A socket's address reaches express only if something on the way has dropped the upgrade. */
export function refuseStrippedUpgrades(log: Logger): RequestHandler {
  return (request, _response, next) => {
    if (!hasReservation(request)) return next();
    warnOfBlockedSockets(log);
    throw new Refusal({
      code: 'bad_input',
      message: 'This address takes only a WebSocket upgrade.',
    });
  };
}
