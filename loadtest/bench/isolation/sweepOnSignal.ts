// Loaded into a server with `--import`. SIGUSR2 then starts its first sweep, which is minutes away.
import { WAITS } from '../../../common/limits.ts';

const { setTimeout: original } = globalThis;

globalThis.setTimeout = ((call: () => void, ms?: number, ...args: []) => {
  if (ms !== WAITS.emptyMs) return original(call, ms, ...args);
  globalThis.setTimeout = original;
  process.once('SIGUSR2', call);
  return original(() => {});
}) as typeof setTimeout;
