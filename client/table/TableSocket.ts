import { Client, type Room } from '@colyseus/sdk';
import { Refusal } from '../../common/refusals.ts';
import type { TableSnapshot } from '../../common/tableState.ts';
import type { Admission } from '../../common/wire.ts';
import { BASE_URL } from '../paths.ts';
import { UNREACHABLE } from '../refusals.ts';

/** How long the server may be silent before it is pinged. Pings are rare because they cost it CPU. */
const QUIET_MS = { playing: 4000, otherwise: 15_000 };
const ANSWER_MS = 4000;
/** A slow network gets longer to open the socket than to answer on it. */
const OPENING_MS = 10_000;

export interface SocketListener {
  onState(state: TableSnapshot, isFirst: boolean): void;
  onMessage(type: string, payload: unknown): void;
  /** Called once at most, with the close code if the server gave one. Never after `close`. */
  onLost(code?: number): void;
}

/** One socket to one table, and the only user of the Colyseus SDK. */
export class TableSocket {
  private room: Room | null = null;
  private isOver = false;
  private isPlaying = false;
  private isAwaitingPulse = false;
  /** Rejects the requests that have no answer yet. */
  private readonly unanswered = new Set<() => void>();
  private heartbeat = window.setTimeout(() => this.lose(), OPENING_MS);

  constructor(
    reservation: Admission['reservation'],
    private readonly listener: SocketListener,
  ) {
    new Client(BASE_URL).consumeSeatReservation(reservation).then(
      (room) => this.listenTo(room),
      () => this.lose(),
    );
  }

  get hasOpened(): boolean {
    return this.room !== null;
  }

  /** Rejects as soon as the link is given up: a silent socket can take minutes to close. */
  request<Reply>(type: string, payload?: object): Promise<Reply> {
    return new Promise((resolve, reject) => {
      const fail = (error?: Partial<Refusal>): void =>
        reject(new Refusal(error?.reason ?? UNREACHABLE));
      if (!this.room || this.isOver) return fail();
      if (!this.isPlaying) this.pingNow();
      this.unanswered.add(fail);
      this.room
        .request(type, payload)
        .then(resolve, fail)
        .finally(() => this.unanswered.delete(fail));
    });
  }

  /** With `leave`, gives up the seat. Otherwise the server sees a dropped connection and holds the seat. */
  close({ leave }: { leave: boolean }): void {
    this.isOver = true;
    clearTimeout(this.heartbeat);
    for (const fail of this.unanswered) fail();
    void this.room?.leave(leave && this.room.connection.isOpen);
  }

  /** A browser can take minutes to notice a dead link by itself. */
  pingNow(): void {
    if (this.isOver || this.isAwaitingPulse) return;
    this.isAwaitingPulse = true;
    clearTimeout(this.heartbeat);
    this.heartbeat = window.setTimeout(() => this.lose(), ANSWER_MS);
    this.room?.ping(() => this.onHeard());
  }

  private listenTo(room: Room): void {
    this.room = room;
    // Rejoining goes through our own route, which also works after a refresh or a restart.
    room.reconnection.enabled = false;
    if (this.isOver) {
      this.close({ leave: false });
      return;
    }
    this.onHeard();
    let isFirst = true;
    room.onStateChange((state) => {
      this.isPlaying = state.phase === 'playing';
      this.onHeard();
      if (!this.isOver) this.listener.onState(state.toJSON(), isFirst);
      isFirst = false;
    });
    room.onMessage('*', (type, payload) => {
      if (!this.isOver) this.listener.onMessage(String(type), payload);
    });
    room.onLeave((code) => this.lose(code));
  }

  private onHeard(): void {
    if (this.isOver) return;
    this.isAwaitingPulse = false;
    clearTimeout(this.heartbeat);
    const quietMs = this.isPlaying ? QUIET_MS.playing : QUIET_MS.otherwise;
    this.heartbeat = window.setTimeout(() => this.pingNow(), quietMs);
  }

  private lose(code?: number): void {
    if (this.isOver) return;
    this.close({ leave: false });
    this.listener.onLost(code);
  }
}
