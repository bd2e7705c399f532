import type { IncomingMessage, Server } from 'node:http';
import { matchMaker } from '@colyseus/core';
import { type TransportOptions, WebSocketTransport } from '@colyseus/ws-transport';
import { addExtension } from 'msgpackr';
import type { WebSocket } from 'ws';
import type { Clock } from '../base/clock.ts';
import type { RateLimits } from '../base/RateLimits.ts';
import { ColyseusSocket } from './ColyseusSocket.ts';
import { SOCKET_OPTIONS } from './GuardedSocket.ts';
import { Heartbeat } from './Heartbeat.ts';
import { isJsonSocket } from './JsonTransport.ts';

const SOCKET_URL = /^(?:\/[\w-]+)+\/([A-Z0-9]+)\?([\w=&.%-]*)$/;

/**
 * msgpackr's extensions for references, errors, patterns, sets, big integers, typed arrays and
 * string bundles. No request needs one, and references let a small frame expand without limit.
 */
const UNWANTED_EXTENSIONS = [0x69, 0x70, 0x65, 0x78, 0x73, 0x42, 0x74, 0x62];

for (const type of UNWANTED_EXTENSIONS) {
  addExtension({
    type,
    unpack(): never {
      throw new Error('A payload can hold only plain JSON values.');
    },
  });
}

export function hasReservation({ url = '' }: IncomingMessage): boolean {
  const [, code = '', query] = url.match(SOCKET_URL) ?? [];
  const sessionId = new URLSearchParams(query).get('sessionId') ?? '';
  return matchMaker.getLocalRoomById(code)?.hasReservedSeat(sessionId) === true;
}

class GuardedTransport extends WebSocketTransport {
  private readonly heartbeat = new Heartbeat();

  constructor(clock: Clock, rates: RateLimits) {
    super({
      ...SOCKET_OPTIONS,
      pingInterval: 0,
      WebSocket: ColyseusSocket as typeof WebSocket,
      verifyClient: ({ req }, answer) => answer(hasReservation(req), 404, 'No such reservation'),
    } as TransportOptions);
    this.wss.prependListener('connection', (socket: ColyseusSocket, request: IncomingMessage) => {
      socket.guard(request.socket, rates.isOn);
      socket.awaitHandshake(clock);
      this.heartbeat.add(socket);
    });
  }

  override shutdown(): void {
    this.heartbeat.stop();
    super.shutdown();
  }
}

/**
 * Colyseus gets the WebSocket upgrades that hold a reservation, and nothing else. Its own HTTP
 * routes, which let anyone create rooms and bypass express, are never mounted.
 */
export function attachSockets(server: Server, clock: Clock, rates: RateLimits): WebSocketTransport {
  return new GuardedTransport(clock, rates).attachToServer(server, {
    filter: (request) => !isJsonSocket(request),
  });
}
