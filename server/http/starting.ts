import type { RequestListener, Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { burstLimiter } from '../base/burstLimiter.ts';

/**
 * Long enough for a normal start, so that a proxy's first requests do not fail. A migration may
 * take longer.
 */
const HOLD_MS = 2000;

const stillStarting: RequestListener = (_request, response) => {
  const reason = { code: 'storage_unavailable', message: 'The server is starting.' };
  response.writeHead(503, { 'Content-Type': 'application/json' }).end(JSON.stringify(reason));
};

/** Holds requests while the server starts. Returns the function that hands them to the app. */
export function holdRequests(http: Server): (app: RequestListener) => void {
  let onStarted: (app: RequestListener) => void;
  const started = new Promise<RequestListener>((resolve) => {
    onStarted = resolve;
  });
  const hold: RequestListener = async (request, response) => {
    const answer = await Promise.race([started, sleep(HOLD_MS, stillStarting, { ref: false })]);
    answer(request, response);
  };
  http.on('request', hold);
  return (app) => {
    // Hundreds of requests can arrive in one turn of the event loop, and tables' moves must get in between.
    const awaitTurn = burstLimiter();
    http
      .off('request', hold)
      .on('request', (request, response) => void awaitTurn().then(() => app(request, response)));
    onStarted(app);
  };
}
