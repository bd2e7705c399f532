import { randomBytes } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { Refusal } from '../../common/refusals.ts';
import type { Lease } from './Lease.ts';
import type { Calls, Notices, Report } from './messages.ts';
import type { Peers } from './Peers.ts';

type Handler<Name extends keyof Calls> = (
  question: Calls[Name][0],
  /** Says that nobody is waiting for the answer any more. */
  gone: AbortSignal,
) => Promise<Calls[Name][1]>;

export interface Waiting {
  gone?: AbortSignal;
  /** How long the other server may hold the question on purpose. */
  holdMs?: number;
}

const NEVER = new AbortController().signal;

/** This server and the others. Without Redis it is a cluster of one, and every call stays here. */
export class Cluster {
  /** Sorts by age. */
  readonly id = `${Date.now().toString(36)}-${randomBytes(3).toString('hex')}`;
  peers: Peers | null = null;
  lease: Lease | null = null;
  private readonly handlers = new Map<string, unknown>();
  private readonly notices = new EventEmitter();

  /** The latest report of each other server, by its id. */
  get others(): ReadonlyMap<string, Report> {
    return this.peers?.reports ?? new Map();
  }

  get isInTouch(): boolean {
    return this.peers?.isInTouch ?? true;
  }

  /** The oldest server that reaches the database. It keeps the queue. Null while this one cannot know. */
  get leader(): string | null {
    const able = [...this.others].filter(([, { lease }]) => lease !== 'lapsed').map(([id]) => id);
    if (this.lease?.state !== 'lapsed') able.push(this.id);
    return (this.isInTouch && able.sort()[0]) || null;
  }

  /** Throws while this server cannot do its part. */
  async checkHealth(): Promise<void> {
    const { peers, lease } = this;
    if (!peers || !lease) return;
    if (lease.state === 'lapsed') await lease.refresh();
    const isWell = lease.state !== 'lapsed' && (await peers.checkConnection());
    if (!isWell) throw new Refusal('cluster_unavailable');
  }

  answer<Name extends keyof Calls>(name: Name, handler: Handler<Name>): void {
    this.handlers.set(name, handler);
  }

  /** Throws the handler's refusal, or `cluster_unavailable`. */
  async call<Name extends keyof Calls>(
    serverId: string,
    name: Name,
    question: Calls[Name][0],
    waiting: Waiting = {},
  ): Promise<Calls[Name][1]> {
    if (serverId !== this.id && this.peers)
      return this.peers.call(serverId, name, question, waiting) as Promise<Calls[Name][1]>;
    const handler = this.handlers.get(name) as Handler<Name> | undefined;
    if (!handler) throw new Refusal('cluster_unavailable');
    return handler(question, waiting.gone ?? NEVER);
  }

  on<Name extends keyof Notices>(name: Name, listener: (notice: Notices[Name]) => void): void {
    this.notices.on(name, listener);
  }

  tell<Name extends keyof Notices>(name: Name, notice: Notices[Name]): void {
    this.hear(name, notice);
    this.peers?.tell(name, notice);
  }

  hear(name: string, notice: unknown): void {
    this.notices.emit(name, notice);
  }
}
