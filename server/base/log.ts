import { format } from 'node:util';
import { type DestinationStream, type Logger, pino } from 'pino';
import type { LogLine } from '../../common/admin.ts';
import { SIZES } from '../../common/limits.ts';
import { StdoutLog } from './StdoutLog.ts';

const QUIET_MS = 1000;

/** Forwards each log line, and keeps the latest ones for the operator's console. */
export class RecentLog implements DestinationStream {
  readonly lines: LogLine[] = [];

  constructor(private readonly output: DestinationStream = new StdoutLog()) {}

  write(line: string): void {
    this.output.write(line);
    if (this.lines.push(JSON.parse(line)) > SIZES.consoleRows) this.lines.shift();
  }
}

/** One JSON object a line. An error's other fields are left out: they may hold a request's body. */
export function createLog(serverId: string, output: DestinationStream): Logger {
  const err = ({ name, message, stack }: Error): object => ({ name, message, stack });
  return pino({ base: { server: serverId }, serializers: { err } }, output);
}

type Write = (...parts: unknown[]) => void;

/**
 * A logger for Colyseus that writes at most one line a second. Colyseus logs a stack for every
 * frame that it cannot decode, so one client could otherwise fill the disk.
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
