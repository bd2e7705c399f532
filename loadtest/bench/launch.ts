import { fileURLToPath } from 'node:url';
import { OwnServer } from '../processes/OwnServer.ts';

// `scripts/bench.js` bundles this folder into its `node_modules/.bench`.
export const PROGRAMS = fileURLToPath(new URL('../../../../dist/server', import.meta.url));
/** `BENCH_NODE_FLAGS` is for a profiler. */
const NODE_FLAGS = ['--expose-gc', ...(process.env.BENCH_NODE_FLAGS?.split(' ') ?? [])];

export function launchChambers(flags: string[]): Promise<OwnServer> {
  return OwnServer.chambers(PROGRAMS, flags, NODE_FLAGS);
}

export async function launchPeer(name: string): Promise<OwnServer[]> {
  const file = fileURLToPath(new URL(`${name}.mjs`, import.meta.url));
  return [await OwnServer.start({ programs: PROGRAMS, file, nodeFlags: NODE_FLAGS })];
}
