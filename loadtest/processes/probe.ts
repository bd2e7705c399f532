// Loaded into a server with `--import`, so that any server can be measured in the same way.
import { readdirSync } from 'node:fs';
import { answerParent } from './rpc.ts';

export interface Usage {
  /** The CPU time of all threads, the kernel's share included. */
  cpuMs: number;
  residentBytes: number;
}

function usage(): Usage {
  const { user, system } = process.cpuUsage();
  return { cpuMs: (user + system) / 1000, residentBytes: process.memoryUsage.rss() };
}

const functions = {
  usage,
  /** What is still held after a collection, in the heap and in buffers. Needs `--expose-gc`. */
  liveBytes(): number {
    // Buffers are freed only after the collection that finds them dead.
    globalThis.gc?.();
    globalThis.gc?.();
    const { heapUsed, external } = process.memoryUsage();
    return heapUsed + external;
  },
  timers: () => process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout').length,
  descriptors: () => readdirSync('/dev/fd').length,
  rooms: async () => (await import('@colyseus/core')).matchMaker.stats.local.roomCount,
};

export type ProbeFunctions = typeof functions;

answerParent(functions);
