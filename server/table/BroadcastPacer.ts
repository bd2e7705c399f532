import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';

/** The pause after a broadcast. It is a few times what the sending takes. */
const PAUSE_MS_PER_READER = 0.1;

/**
 * A broadcast to a crowd takes milliseconds. All of one kind wait in one queue, with a pause after
 * each, so that together they get only a share of the serving thread.
 */
export class BroadcastPacer {
  private readonly queue = pLimit(1);

  awaitTurn(readers: number): Promise<void> {
    return new Promise((goOn) => {
      void this.queue(() => {
        goOn();
        return sleep(readers * PAUSE_MS_PER_READER);
      });
    });
  }
}
