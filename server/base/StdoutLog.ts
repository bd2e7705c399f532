import type { DestinationStream } from 'pino';
import { SIZES } from '../../common/limits.ts';

/**
 * Writes the log to standard output, and drops the lines that it cannot take. Pino's own destination
 * ends the process on a full disk, and blocks it on a pipe that nobody reads.
 */
export class StdoutLog implements DestinationStream {
  private dropped = 0;

  write(line: string): void {
    if (process.stdout.writableLength > SIZES.logBacklogBytes) {
      this.dropped += 1;
      return;
    }
    const { dropped } = this;
    this.dropped = 0;
    process.stdout.write(dropped ? gapNotice(line, dropped) + line : line, (error) => {
      if (error) this.dropped += dropped + 1;
    });
  }
}

/** Starts with a line break, because a full disk may have cut the last line short. */
function gapNotice(nextLine: string, dropped: number): string {
  const { time, server } = JSON.parse(nextLine);
  const msg = 'Log lines were dropped, because standard output could not take them';
  return `\n${JSON.stringify({ level: 40, time, server, dropped, msg })}\n`;
}
