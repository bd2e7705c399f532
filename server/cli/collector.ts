import { setFlagsFromString } from 'node:v8';

/**
 * Lets the heap double between full collections of garbage, where V8 would let it grow fourfold. A
 * flag that was given to `node` stands. `docs/performance.md` has the measurements.
 */
export function tuneCollector(): void {
  if (!/heap.growing.percent/.test(process.execArgv.join()))
    setFlagsFromString('--heap-growing-percent=100');
}
