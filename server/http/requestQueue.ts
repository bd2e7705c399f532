import type { RequestListener } from 'node:http';
import type { Socket } from 'node:net';
import { SIZES } from '../../common/limits.ts';
import { reasonFor } from '../../common/refusals.ts';
import { burstLimiter } from '../base/burstLimiter.ts';
import { answerUnavailable } from './failures.ts';

/**
 * Hands requests to `app` a few at a time, so that tables' moves get in between. Node reads requests
 * as fast as they are sent, even on one connection, so the line needs a bound.
 */
export function queueRequests(app: RequestListener): RequestListener {
  const awaitTurn = burstLimiter();
  const bySocket = new WeakMap<Socket, number>();
  let waiting = 0;

  function count(socket: Socket, change: number): void {
    waiting += change;
    bySocket.set(socket, (bySocket.get(socket) ?? 0) + change);
  }

  return async (request, response) => {
    const { socket } = request;
    if ((bySocket.get(socket) ?? 0) >= SIZES.waitingRequestsPerConnection) socket.destroy();
    else if (waiting >= SIZES.waitingRequests)
      answerUnavailable(response, reasonFor('server_busy'));
    else {
      count(socket, 1);
      await awaitTurn();
      count(socket, -1);
      app(request, response);
    }
  };
}
