// Calls to a worker thread, for work that would otherwise keep every table waiting.
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { parentPort, Worker } from 'node:worker_threads';

type Handlers = Record<string, (...args: never[]) => unknown>;

interface Question {
  id: number;
  name: string;
  args: never[];
}

interface Waiter {
  resolve(value: never): void;
  reject(error: Error): void;
}

/** Node 20 cannot run TypeScript, so a thread comes from the last build even when the server does not. */
const PROGRAMS = join(
  dirname(createRequire(import.meta.url).resolve('chambers/package.json')),
  'dist/server',
);

/** Far longer than any call should take. A thread that is silent for this long is replaced. */
const PATIENCE_MS = 20_000;

/** In the thread. */
export function answerInThread(handlers: Handlers): void {
  parentPort?.on('message', async ({ id, name, args }: Question) => {
    try {
      parentPort?.postMessage({ id, value: await handlers[name]?.(...args) });
    } catch (error) {
      parentPort?.postMessage({ id, error });
    }
  });
}

/** Starts with its first call, and again after a failure. It never keeps the process alive. */
export class Thread<H extends Handlers> {
  private worker: Worker | null = null;
  private readonly waiting = new Map<number, Waiter>();
  private lastId = 0;
  private readonly silence = setTimeout(() => {
    if (this.waiting.size > 0) void this.worker?.terminate();
  }, PATIENCE_MS).unref();

  /** `program` is the name of an input in `vite.config.ts`. */
  constructor(private readonly program: string) {}

  call<Name extends keyof H & string>(
    name: Name,
    ...args: Parameters<H[Name]>
  ): Promise<Awaited<ReturnType<H[Name]>>> {
    return new Promise((resolve, reject) => {
      const id = ++this.lastId;
      if (this.waiting.size === 0) this.silence.refresh();
      this.waiting.set(id, { resolve, reject });
      this.start().postMessage({ id, name, args });
    });
  }

  private start(): Worker {
    if (this.worker) return this.worker;
    const worker = new Worker(join(PROGRAMS, `${this.program}.js`), { execArgv: [] });
    let failure = new Error(`The thread ${this.program} has stopped.`);
    worker.on('message', ({ id, value, error }: { id: number; value: never; error?: Error }) => {
      if (error) this.waiting.get(id)?.reject(error);
      else this.waiting.get(id)?.resolve(value);
      this.waiting.delete(id);
      this.silence.refresh();
    });
    worker.on('error', (error) => {
      failure = error;
    });
    worker.on('exit', () => {
      this.worker = null;
      for (const { reject } of this.waiting.values()) reject(failure);
      this.waiting.clear();
    });
    worker.unref();
    this.worker = worker;
    return worker;
  }
}
