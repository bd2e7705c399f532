// Calls from a process to one that it has forked.
import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { type BirpcReturn, createBirpc } from 'birpc';
import { Failure } from '../Failure.ts';

/**
 * The child calls this with the functions that it offers, and then does not outlive its parent.
 * The functions must not throw, because an `Error` does not survive JSON.
 */
export function answerParent(functions: object): void {
  process.on('disconnect', () => process.exit());
  createBirpc(functions, {
    // A send fails only when the parent has gone, which ends this process anyway.
    post: (message) => process.send?.(message, undefined, undefined, () => {}),
    on: (listener) => process.on('message', listener),
  });
}

/** Calls have no timeout, since one may last a whole run. They fail when the child exits. */
export function connectToChild<Functions extends object>(
  child: ChildProcess,
  label: string,
): BirpcReturn<Functions> {
  const rpc = createBirpc<Functions>(
    {},
    {
      post: (message) => child.send(message, (error) => error && failCalls()),
      on: (listener) => void child.on('message', listener),
      timeout: -1,
    },
  );
  function failCalls(): void {
    const failure = new Failure('process_died', `${label} has stopped.`);
    rpc.$rejectPendingCalls(({ reject }) => reject(failure));
  }
  child.on('exit', failCalls);
  return rpc;
}

/** Resolves when the child has exited, with the failure to report if that was not expected. */
export async function exitOf(child: ChildProcess, label: string): Promise<Failure> {
  const [code, signal] = await once(child, 'exit');
  const how =
    signal === 'SIGKILL' ? 'SIGKILL, as when memory runs out' : (signal ?? `code ${code}`);
  return new Failure('process_died', `${label} has stopped with ${how}.`);
}
