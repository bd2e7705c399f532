import { randomUUID } from 'node:crypto';
import { type BirpcReturn, createBirpc } from 'birpc';
import { type Reason, Refusal, reasonFor } from '../../common/refusals.ts';

/** Shorter than the proxy's timeout, or the proxy would take this server for the one that hangs. */
const TIMEOUT_MS = 3000;

export interface CallOptions {
  /** Aborting it aborts the handler's signal. The call still ends with the handler's answer. */
  signal?: AbortSignal;
  /** How long the other server may hold the call on purpose. It is added to the timeout. */
  holdMs?: number;
}

interface Call {
  id: string;
  name: string;
  request: unknown;
  holdMs: number;
}

/** An `Error` does not survive JSON, so a refusal travels as a value. */
type Reply = { answer?: unknown; reason?: Reason };

interface Methods {
  call(call: Call): Promise<Reply>;
  cancel(id: string): void;
}

/** A message in birpc's format, where `m` is a request's method. */
export interface RpcMessage {
  m?: keyof Methods;
}

interface Dependencies {
  send(message: RpcMessage): void;
  handle(name: string, request: unknown, signal: AbortSignal): Promise<unknown>;
  onFault(error: unknown): void;
}

function withTimeout(reply: Promise<void>, ms: number): Promise<void> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('The call timed out.')), ms);
    reply.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Calls to and from one other server. It adds refusals and cancelling to birpc. */
export class RpcChannel {
  receive: (message: RpcMessage) => void = () => {};
  private readonly rpc: BirpcReturn<Methods, Methods>;
  /** The other server's calls that are being handled here, by their ids. */
  private readonly running = new Map<string, AbortController>();

  constructor(private readonly deps: Dependencies) {
    this.rpc = createBirpc<Methods, Methods>(
      { call: (call) => this.reply(call), cancel: (id) => this.running.get(id)?.abort() },
      {
        // birpc waits for what this returns, and cannot fail the call meanwhile.
        post: (message) => void deps.send(message),
        on: (listener) => {
          this.receive = listener;
        },
        eventNames: ['cancel'],
        // birpc's own timeout is the same for every call.
        timeout: -1,
        onRequest: ({ a: [call] }, send) => withTimeout(send(), call.holdMs + TIMEOUT_MS),
      },
    );
  }

  /** Throws the handler's refusal, or `cluster_unavailable` if no reply comes. */
  async call(name: string, request: unknown, options: CallOptions): Promise<unknown> {
    const { signal, holdMs = 0 } = options;
    const id = randomUUID();
    const replied = this.rpc.call({ id, name, request, holdMs });
    // A closed channel throws, and has nothing left to cancel.
    const cancel = (): void => void this.rpc.cancel(id).catch(() => {});
    if (signal?.aborted) cancel();
    else signal?.addEventListener('abort', cancel);
    const { answer, reason } = await replied.catch(
      (): Reply => ({ reason: reasonFor('cluster_unavailable') }),
    );
    signal?.removeEventListener('abort', cancel);
    if (reason) throw new Refusal(reason);
    return answer;
  }

  /** Fails the calls to the other server, and cancels the calls from it. */
  close(): void {
    this.rpc.$close();
    for (const controller of this.running.values()) controller.abort();
  }

  private async reply({ id, name, request }: Call): Promise<Reply> {
    const controller = new AbortController();
    this.running.set(id, controller);
    try {
      return { answer: await this.deps.handle(name, request, controller.signal) };
    } catch (error) {
      if (error instanceof Refusal) return { reason: error.reason };
      this.deps.onFault(error);
      return { reason: reasonFor('server_error') };
    } finally {
      this.running.delete(id);
    }
  }
}
