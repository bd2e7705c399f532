import { createHash } from 'node:crypto';
import { matchMaker } from '@colyseus/core';
import { CLUSTER } from '../../common/limits.ts';
import type { Desks, Services } from '../services.ts';
import { Lease } from './Lease.ts';
import { Peers } from './Peers.ts';
import type { RedisParts } from './redis.ts';

/** Makes this server one of several. `secret` is the database's, and so names the cluster. */
export async function joinCluster(
  { cluster, storage, log, listing, online, announcer }: Services,
  { rooms, queue }: Desks,
  redis: RedisParts,
  { secret, address }: { secret: Buffer; address: string },
): Promise<void> {
  const lease = new Lease(storage.leases, log, () => rooms.giveUpAll());
  const peers = new Peers({
    cluster,
    presence: redis.presence,
    log,
    channel: `chambers:${createHash('sha256').update(secret).digest('hex').slice(0, 12)}`,
    ping: () => redis.counters.ping(),
    isConnected: () => redis.counters.status === 'ready',
    ownReport: () => ({
      address,
      lease: lease.state,
      tables: rooms.count,
      maxTables: rooms.maxTables,
      listing: listing.parts(),
      online: online.part(),
    }),
  });

  // An empty Redis has lost Colyseus's list of rooms, and a server that wakes up deletes from it.
  // Notices may have been missed too.
  const repair = setTimeout(() => {
    matchMaker.restoreMissingRoomCaches().catch(() => {});
    announcer.load().catch(() => {});
    online.recheck((loginIds) => storage.players.endedAmong(loginIds)).catch(() => {});
  }, CLUSTER.silenceMs).unref();
  peers.on('change', () => repair.refresh());
  redis.subscriber.on('ready', () => repair.refresh());
  peers.on('beat', () => {
    queue.handOverUnlessLeading();
    // Only this server is cut off from the database, and its players would wait here in vain.
    const isAnotherSteady = [...cluster.others.values()].some((other) => other.lease === 'steady');
    if (lease.state === 'lapsed' && isAnotherSteady) rooms.giveUpAll();
  });

  Object.assign(cluster, { peers, lease });
  await lease.take();
  await peers.join();
}
