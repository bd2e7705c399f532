// Sets V8's garbage collector up for a server of many tables. `docs/performance.md` has the measurements.
import { existsSync, readdirSync } from 'node:fs';
import { getPriority, setPriority } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { backgroundPriority } from '../base/Thread.ts';

const THREADS = '/proc/self/task';

/** By default the heap grows to four times what is alive before it is collected. */
const FLAGS = ['--heap-growing-percent=30', '--no-incremental-marking-task'];

/** Call this before the server starts threads of its own. A flag that was given to `node` stands. */
export function tuneCollector(): void {
  const given = process.execArgv.join(' ').replaceAll('_', '-');
  for (const flag of FLAGS)
    if (!given.includes(flag.replace(/^--(no-)?|=.*/g, ''))) setFlagsFromString(flag);
  // V8 marks the heap in four threads, which on a small machine would take the cores from the tables.
  if (process.platform !== 'linux' || !existsSync(THREADS)) return;
  const priority = backgroundPriority(getPriority());
  for (const id of readdirSync(THREADS).map(Number))
    if (id !== process.pid) setPriority(id, priority);
}
