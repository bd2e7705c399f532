import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { findProgram } from '../../../scripts/programs.js';

export const PYTHON = findProgram('Python');
export const FAULTY_BOT = fileURLToPath(new URL('faultyBot.js', import.meta.url));

export function examplePath(name) {
  return fileURLToPath(new URL(`../../../examples/${name}`, import.meta.url));
}

/** The processes that `faultyBot.js` has listed. */
export function pidsIn(file) {
  return existsSync(file) ? readFileSync(file, 'utf8').trim().split('\n').map(Number) : [];
}

/** A killed process that nobody has reaped, as in a container without init, is not alive. */
export function isAlive(pid) {
  try {
    process.kill(pid, 0);
    return !existsSync('/proc/self') || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}
