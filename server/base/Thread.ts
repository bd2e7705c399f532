// Calls to a worker thread, for work that would otherwise keep every table waiting.
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { parentPort, Worker } from 'node:worker_threads';
import { type BirpcReturn, createBirpc } from 'birpc';

type Rpc<Functions extends object> = BirpcReturn<Functions, object, false>;

/** Node 20 cannot run TypeScript, so a thread comes from the last build even when the server does not. */
export const BUILD_FOLDER = join(
  dirname(createRequire(import.meta.url).resolve('chambers/package.json')),
  'dist/server',
);

/** A thread that has calls and answers none for this long is replaced. No call should come near it. */
const SILENCE_MS = 20_000;

/** The thread's entry file calls this with the functions that it offers. */
export function answerInThread(functions: object): void {
  createBirpc(functions, {
    post: (message) => parentPort?.postMessage(message),
    on: (listener) => parentPort?.on('message', listener),
    // A result that cannot be cloned fails its own call, and not the thread.
    onGeneralError: () => true,
  });
}

/** A thread starts with its first call, and again after a failure. It never keeps the process alive. */
export class Thread<Functions extends object> {
  private running: { worker: Worker; rpc: Rpc<Functions> } | null = null;
  private pendingCalls = 0;
  /** This stands in for birpc's timeout, which would count a call's wait behind the others. */
  private readonly watchdog = setTimeout(() => {
    if (this.pendingCalls > 0) void this.running?.worker.terminate();
  }, SILENCE_MS).unref();

  /** `program` is the name of an input in `vite.config.ts`. */
  constructor(private readonly program: string) {}

  readonly call: Rpc<Functions>['$call'] = (name, ...args) => {
    this.running ??= this.start();
    if (this.pendingCalls++ === 0) this.watchdog.refresh();
    return this.running.rpc.$call(name, ...args).finally(() => {
      this.pendingCalls -= 1;
      this.watchdog.refresh();
    });
  };

  private start(): { worker: Worker; rpc: Rpc<Functions> } {
    const worker = new Worker(join(BUILD_FOLDER, `${this.program}.js`), { execArgv: [] });
    const rpc = createBirpc<Functions, object, false>(
      {},
      {
        post: (message) => worker.postMessage(message),
        on: (listener) => void worker.on('message', listener),
        timeout: -1,
        proxify: false,
      },
    );
    let failure = new Error(`The thread ${this.program} has stopped.`);
    worker.on('error', (error) => {
      failure = error;
    });
    worker.on('exit', () => {
      this.running = null;
      rpc.$close(failure);
    });
    // Last, because adding a message listener references the worker again.
    worker.unref();
    return { worker, rpc };
  }
}
