import type { Server } from 'node:http';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { WebSocket } from 'ws';
import { SIZES } from '../../common/limits.ts';

type SendArguments = [
  data: Uint8Array,
  options: { binary?: boolean },
  done?: (error?: Error) => void,
];

class TableSocket extends WebSocket {
  /** Colyseus reuses a patch's buffer, so a backed-up socket would otherwise send later bytes. */
  override send(...[data, options, done]: unknown[]): void {
    super.send(...([Buffer.from(data as Uint8Array), options, done] as SendArguments));
  }
}

/**
 * Colyseus gets the WebSocket upgrades and nothing else. Its own HTTP routes, which let anyone
 * create rooms and bypass express, are never mounted.
 */
export function attachSockets(server: Server): WebSocketTransport {
  const transport = new WebSocketTransport({
    noServer: true,
    maxPayload: SIZES.frameBytes,
    WebSocket: TableSocket as typeof WebSocket,
  });
  return transport.attachToServer(server);
}
