import type { RequestListener, Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { answerUnavailable } from './failures.ts';

/**
 * Long enough for a normal start, so that a proxy's first requests do not fail. A migration may
 * take longer.
 */
const HOLD_MS = 2000;

const stillStarting: RequestListener = (_request, response) =>
  answerUnavailable(response, { code: 'storage_unavailable', message: 'The server is starting.' });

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
    http.off('request', hold).on('request', app);
    onStarted(app);
  };
}
