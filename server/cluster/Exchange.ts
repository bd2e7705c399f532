import { type Reason, Refusal, reasonFor } from '../../common/refusals.ts';
import type { Waiting } from './Cluster.ts';

/** Shorter than the proxy's, which would take this server for the one that hangs. */
const PATIENCE_MS = 3000;

export type Letter = { from: string; number: number } & (
  | { type: 'question'; name: string; question: unknown }
  | { type: 'answer'; answer?: unknown; reason?: Reason }
  | { type: 'hangUp' }
);

interface Surroundings {
  id: string;
  send(serverId: string, letter: Letter): void;
  answer(name: string, question: unknown, gone: AbortSignal): Promise<unknown>;
  onFault(error: unknown): void;
}

/** Pairs questions to other servers with their answers, and answers theirs. */
export class Exchange {
  private readonly asked = new Map<number, { to: string; settle(letter: Letter | null): void }>();
  private readonly answering = new Map<string, { from: string; gone: AbortController }>();
  private lastNumber = 0;

  constructor(private readonly around: Surroundings) {}

  ask(to: string, name: string, question: unknown, waiting: Waiting): Promise<unknown> {
    const { gone, holdMs = 0 } = waiting;
    const head = { from: this.around.id, number: ++this.lastNumber };
    const hangUp = (): void => this.around.send(to, { ...head, type: 'hangUp' });
    return new Promise((resolve, reject) => {
      const settle = (letter: Letter | null): void => {
        this.asked.delete(head.number);
        clearTimeout(deadline);
        gone?.removeEventListener('abort', hangUp);
        if (letter?.type !== 'answer') reject(new Refusal('cluster_unavailable'));
        else if (letter.reason) reject(new Refusal(letter.reason));
        else resolve(letter.answer);
      };
      const deadline = setTimeout(() => settle(null), holdMs + PATIENCE_MS);
      this.asked.set(head.number, { to, settle });
      this.around.send(to, { ...head, type: 'question', name, question });
      if (gone?.aborted) hangUp();
      else gone?.addEventListener('abort', hangUp);
    });
  }

  receive(letter: Letter): void {
    if (letter.type === 'answer') this.asked.get(letter.number)?.settle(letter);
    if (letter.type === 'hangUp')
      this.answering.get(`${letter.from} ${letter.number}`)?.gone.abort();
    if (letter.type === 'question') void this.reply(letter);
  }

  /** Ends all business with a server that has gone. */
  forget(serverId: string): void {
    for (const { to, settle } of this.asked.values()) if (to === serverId) settle(null);
    for (const { from, gone } of this.answering.values()) if (from === serverId) gone.abort();
  }

  private async reply(letter: Letter & { type: 'question' }): Promise<void> {
    const { from, number, name, question } = letter;
    const { around } = this;
    const key = `${from} ${number}`;
    const gone = new AbortController();
    this.answering.set(key, { from, gone });
    const outcome = await around.answer(name, question, gone.signal).then(
      (answer) => ({ answer }),
      (error) => {
        if (error instanceof Refusal) return { reason: error.reason };
        around.onFault(error);
        return { reason: reasonFor('server_error') };
      },
    );
    this.answering.delete(key);
    around.send(from, { from: around.id, number, type: 'answer', ...outcome });
  }
}
