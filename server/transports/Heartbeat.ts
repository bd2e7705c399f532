import { WAITS } from '../../common/limits.ts';

/** Sockets are checked one group at a time, since thousands of pings at once would delay moves. */
const GROUPS = 20;

export interface Peer {
  /** Set back to 0 by anything that the peer sends. */
  silentRounds: number;
  ping(): void;
  terminate(): void;
  once(event: 'close', listener: () => void): unknown;
}

/** Pings only the sockets that have been silent for a whole round, and drops them after one more. */
export class Heartbeat {
  private readonly groups = Array.from({ length: GROUPS }, () => new Set<Peer>());
  private readonly timer = setInterval(() => this.beat(), WAITS.heartbeatMs / GROUPS);
  private added = 0;
  private beats = 0;

  add(peer: Peer): void {
    const group = this.groups[this.added++ % GROUPS];
    group?.add(peer);
    peer.once('close', () => group?.delete(peer));
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private beat(): void {
    for (const peer of this.groups[this.beats++ % GROUPS] ?? []) {
      peer.silentRounds += 1;
      if (peer.silentRounds === 2) peer.ping();
      if (peer.silentRounds > 2) peer.terminate();
    }
  }
}
