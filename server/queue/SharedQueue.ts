import { QUEUE } from '../../common/limits.ts';
import { Refusal } from '../../common/refusals.ts';
import type { AnyAdmission, LineStatus, StillWaiting } from '../../common/wire.ts';
import type { Ticket } from '../base/login.ts';
import type { Cluster } from '../cluster/Cluster.ts';
import type { Matchmaker } from './Matchmaker.ts';

/** Forwards requests to the one server that runs the queue, so that the cluster has a single queue. */
export class SharedQueue {
  constructor(
    private readonly cluster: Cluster,
    private readonly matchmaker: Matchmaker,
  ) {
    cluster.answer('seek', ({ login, game }, gone) => matchmaker.seek(login, game, gone));
    cluster.answer('stopSeeking', ({ playerId }) => matchmaker.cancel(playerId));
    cluster.answer('line', async ({ playerId, wantsHouse }) => {
      if (wantsHouse) await matchmaker.askForHouse(playerId);
      return matchmaker.lineOf(playerId);
    });
  }

  async seek(login: Ticket, game: string, gone: AbortSignal): Promise<AnyAdmission | StillWaiting> {
    const { cluster, leader } = this;
    const began = performance.now();
    try {
      return await cluster.call(
        leader,
        'seek',
        { login, game },
        { signal: gone, holdMs: QUEUE.holdMs },
      );
    } catch (error) {
      const hasSuccessor = cluster.leader !== null && cluster.leader !== leader;
      if (!hasSuccessor) throw error;
      return { waitedMs: Math.round(performance.now() - began) };
    }
  }

  async cancel(playerId: string): Promise<void> {
    await this.cluster.call(this.leader, 'stopSeeking', { playerId });
  }

  async lineOf(playerId: string, { wantsHouse = false } = {}): Promise<LineStatus> {
    return this.cluster.call(this.leader, 'line', { playerId, wantsHouse });
  }

  handOverUnlessLeading(): void {
    if (this.cluster.leader !== this.cluster.id) this.matchmaker.handOver();
  }

  private get leader(): string {
    const { leader } = this.cluster;
    if (!leader) throw new Refusal('cluster_unavailable');
    return leader;
  }
}
