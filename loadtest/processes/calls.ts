// Calls from a process to one that it has forked.
import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { Failure } from '../Failure.ts';

type Handlers = Record<string, (...args: never[]) => unknown>;

interface Question {
  id: number;
  name: string;
  args: never[];
}

export type Caller<H extends Handlers> = <Name extends keyof H & string>(
  name: Name,
  ...args: Parameters<H[Name]>
) => Promise<Awaited<ReturnType<H[Name]>>>;

/** In the child, which from then on does not outlive its parent. Handlers must not throw. */
export function answerCalls(handlers: Handlers): void {
  process.on('disconnect', () => process.exit());
  process.on('message', async ({ id, name, args }: Question) => {
    const value = await handlers[name]?.(...args);
    // A parent that has gone is dealt with above.
    process.send?.({ id, value }, undefined, undefined, () => {});
  });
}

/** Resolves when the child has exited, with the failure that this is unless it was asked to. */
export async function deathOf(child: ChildProcess, what: string): Promise<Failure> {
  const [code, signal] = await once(child, 'exit');
  const how =
    signal === 'SIGKILL' ? 'SIGKILL, as when memory runs out' : (signal ?? `code ${code}`);
  return new Failure('process_died', `${what} has stopped with ${how}.`);
}

export function callerOf<H extends Handlers>(child: ChildProcess, what: string): Caller<H> {
  const waiting = new Map<number, { resolve(value: never): void; reject(error: Error): void }>();
  const hasDied = (): Failure => new Failure('process_died', `${what} has stopped.`);
  let lastId = 0;
  child.on('message', ({ id, value }: { id: number; value: never }) => {
    waiting.get(id)?.resolve(value);
    waiting.delete(id);
  });
  child.on('exit', () => {
    for (const { reject } of waiting.values()) reject(hasDied());
    waiting.clear();
  });
  return (name, ...args) =>
    new Promise((resolve, reject) => {
      const id = ++lastId;
      waiting.set(id, { resolve, reject });
      child.send({ id, name, args }, (error) => error && reject(hasDied()));
    });
}
