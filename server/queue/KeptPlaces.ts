import { QUEUE } from '../../common/limits.ts';
import type { Clock } from '../base/clock.ts';
import type { Cluster } from '../cluster/Cluster.ts';

/** Remembers when each player joined the queue, for the short gap between two of their requests. */
export class KeptPlaces {
  private readonly byPlayer = new Map<string, { since: number; cancelExpiry(): void }>();

  constructor(
    private readonly clock: Clock,
    cluster: Cluster,
  ) {
    cluster.on('keepPlace', ({ playerId, since }) => this.keep(playerId, since));
  }

  keep(playerId: string, since: number): void {
    this.take(playerId);
    const cancelExpiry = this.clock.after(QUEUE.keepPlaceMs, () => this.byPlayer.delete(playerId));
    this.byPlayer.set(playerId, { since, cancelExpiry });
  }

  take(playerId: string): number | undefined {
    const place = this.byPlayer.get(playerId);
    place?.cancelExpiry();
    this.byPlayer.delete(playerId);
    return place?.since;
  }

  clear(): void {
    for (const playerId of [...this.byPlayer.keys()]) this.take(playerId);
  }
}
