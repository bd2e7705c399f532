import { randomBytes } from 'node:crypto';
import type { IncomingMessage, Server } from 'node:http';
import { type ServerOptions, WebSocketServer } from 'ws';
import { WAITS } from '../../common/limits.ts';
import { Refusal } from '../../common/refusals.ts';
import { CLOSE_CODES, type JsonAdmission } from '../../common/wire.ts';
import type { Clock } from '../base/clock.ts';
import type { Ticket } from '../base/login.ts';
import type { LiveTable } from '../table/LiveTable.ts';
import { GuardedSocket, SOCKET_OPTIONS } from './GuardedSocket.ts';
import { Heartbeat } from './Heartbeat.ts';
import type { TransportHooks } from './hooks.ts';
import { JsonRoom } from './JsonRoom.ts';

const SOCKET_URL = /\/json\/[A-Z0-9]+\?ticket=([\w-]+)$/;

interface Reservation {
  table: LiveTable;
  ticket: Ticket;
  cancelExpiry(): void;
}

interface Dependencies extends TransportHooks {
  /** The path prefix by which a proxy routes sockets to this server, such as `s1/`; otherwise empty. */
  socketPath: string;
  publicAddress: string | undefined;
  clock: Clock;
  limitsFloods: boolean;
}

function keyIn({ url = '' }: IncomingMessage): string {
  return url.match(SOCKET_URL)?.[1] ?? '';
}

export function isJsonSocket(request: IncomingMessage): boolean {
  return keyIn(request) !== '';
}

/** Gives out single-use paths for JSON sockets, and takes the WebSocket upgrades that come with one. */
export class JsonTransport {
  private readonly reservations = new Map<string, Reservation>();
  private readonly rooms = new WeakMap<LiveTable, JsonRoom>();
  private readonly heartbeat = new Heartbeat();
  private readonly sockets = new WebSocketServer({
    ...SOCKET_OPTIONS,
    WebSocket: GuardedSocket,
    verifyClient: ({ req }, answer) =>
      answer(this.reservations.has(keyIn(req)), 404, 'No such reservation'),
  } as ServerOptions);

  constructor(
    server: Server,
    private readonly deps: Dependencies,
  ) {
    server.on('upgrade', (request, wire, head) => {
      if (!isJsonSocket(request)) return;
      this.sockets.handleUpgrade(request, wire, head, (socket) =>
        this.accept(socket as GuardedSocket, request),
      );
    });
  }

  async reserve(table: LiveTable, ticket: Ticket): Promise<JsonAdmission> {
    const { socketPath, publicAddress, clock } = this.deps;
    const { code } = table;
    if (table.isClosed) throw new Refusal('table_moved');
    const key = randomBytes(16).toString('base64url');
    const cancelExpiry = clock.after(WAITS.reservationMs, () => this.reservations.delete(key));
    this.reservations.set(key, { table, ticket, cancelExpiry });
    return { code, socket: `/${socketPath}json/${code}?ticket=${key}`, publicAddress };
  }

  /** Called once the tables have answered the moves under way. */
  stop(): void {
    for (const { cancelExpiry } of this.reservations.values()) cancelExpiry();
    this.reservations.clear();
    for (const socket of this.sockets.clients) socket.close(CLOSE_CODES.serverStopping);
    this.heartbeat.stop();
    this.sockets.close();
  }

  private accept(socket: GuardedSocket, request: IncomingMessage): void {
    const key = keyIn(request);
    const { table, ticket, cancelExpiry } = this.reservations.get(key) as Reservation;
    this.reservations.delete(key);
    cancelExpiry();
    // `ws` has already closed the socket with the code that says what was wrong.
    socket.on('error', () => {});
    socket.guard(request.socket, this.deps.limitsFloods);
    this.heartbeat.add(socket);
    const room = this.rooms.get(table) ?? new JsonRoom(table, this.deps);
    this.rooms.set(table, room);
    room.join(socket, ticket).catch(this.deps.onFault);
  }
}
