// Whether what a server holds stops growing under steady play.
import { SIZES } from '../../common/limits.ts';
import type { OwnServer } from '../processes/OwnServer.ts';

const MIB = 2 ** 20;

/** How far each figure may rise. Those for memory leave room for caches that are still filling. */
const ALLOWANCES = { 'Heap, MiB': 6, 'Resident, MiB': 48, Descriptors: 20, Timers: 20 };

export type Sample = Record<keyof typeof ALLOWANCES, number>;

export interface Level {
  name: string;
  /** The median of the middle third of the samples. The first third is a warm-up. */
  middle: number;
  /** The lowest of the last third, since play comes in waves and a leak raises the troughs too. */
  last: number;
  allowance: number;
  isLevel: boolean;
}

/** Leaves out the server's cache of records, which takes long to reach its limit. */
export async function sampleOf({ probe }: OwnServer, recordBytes: number): Promise<Sample> {
  const cached = Math.min(recordBytes, SIZES.keptRecordBytes);
  return {
    'Heap, MiB': ((await probe.liveBytes()) - cached) / MIB,
    'Resident, MiB': ((await probe.usage()).residentBytes - cached) / MIB,
    Descriptors: await probe.descriptors(),
    Timers: await probe.timers(),
  };
}

export function levelsOf(samples: Sample[]): Level[] {
  const third = Math.floor(samples.length / 3);
  return Object.entries(ALLOWANCES).map(([name, allowance]) => {
    const values = samples.map((sample) => sample[name as keyof Sample]);
    const middle = values.slice(third, -third).sort((a, b) => a - b)[third >> 1] as number;
    const last = Math.min(...values.slice(-third));
    return { name, middle, last, allowance, isLevel: last <= middle + allowance };
  });
}
