import { format } from 'node:util';
import type { Logger } from 'pino';

const QUIET_MS = 1000;

type Write = (...parts: unknown[]) => void;

/**
 * Colyseus logs a stack for every frame that it cannot decode, so one client could fill the disk.
 * This passes on one line a second.
 */
export function colyseusLogger(log: Logger): Record<string, Write> {
  let quietUntil = 0;
  const warn: Write = (...parts) => {
    if (performance.now() < quietUntil) return;
    quietUntil = performance.now() + QUIET_MS;
    log.warn({ detail: format(...parts).slice(0, 2000) }, 'Colyseus reported a problem');
  };
  const debug: Write = (...parts) => log.debug(format(...parts));
  return { error: warn, warn, info: debug, debug, trace: debug };
}
