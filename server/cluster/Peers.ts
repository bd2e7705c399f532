import { EventEmitter, once } from 'node:events';
import { matchMaker, type Presence } from '@colyseus/core';
import type { Logger } from 'pino';
import { CLUSTER } from '../../common/limits.ts';
import { Refusal } from '../../common/refusals.ts';
import type { Cluster, Waiting } from './Cluster.ts';
import { Exchange, type Letter } from './Exchange.ts';
import type { Report } from './messages.ts';

type Broadcast = { from: string } & (
  | { type: 'report'; report: Report; processId: string; sentAt: number }
  | { type: 'notice'; name: string; notice: unknown }
  | { type: 'goodbye' }
);

interface Surroundings {
  cluster: Cluster;
  presence: Presence;
  log: Logger;
  /** The same for all servers of one database, and for no others on this Redis. */
  channel: string;
  ownReport(): Report;
  ping(): Promise<unknown>;
  isConnected(): boolean;
}

interface Events {
  /** Once a second. */
  beat: [];
  /** A server has come or gone, or Redis is back. */
  change: [];
}

/** The other servers, as far as this one hears them through Redis. */
export class Peers extends EventEmitter<Events> {
  readonly reports = new Map<string, Report>();
  private readonly heard = new Map<string, { at: number; processId: string }>();
  private readonly exchange: Exchange;
  /** When the latest of its own reports to come back was sent. */
  private echoedAt = Number.NEGATIVE_INFINITY;
  private wasInTouch = false;
  private hasLeft = false;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly around: Surroundings) {
    super();
    const { cluster, presence, channel, log } = around;
    this.exchange = new Exchange({
      id: cluster.id,
      send: (to, letter) => void presence.publish(`${channel}:${to}`, letter),
      answer: (name, question, gone) =>
        cluster.call(cluster.id, name as never, question as never, { gone }),
      onFault: (error) => log.error({ err: error }, 'A call from another server failed'),
    });
  }

  /** False while Redis is away, and just after this process has been paused. */
  get isInTouch(): boolean {
    return performance.now() - this.echoedAt < CLUSTER.silenceMs;
  }

  /** Asks Redis now, where `isInTouch` lags by seconds. */
  async checkConnection(): Promise<boolean> {
    return this.isInTouch && this.around.ping().then(Boolean, () => false);
  }

  /** Resolves once this server can hear the others. */
  async join(): Promise<void> {
    const { presence, channel, cluster } = this.around;
    await presence.subscribe(`${channel}:${cluster.id}`, (letter: Letter) => {
      // What has waited through a pause was given up by its sender long ago.
      if (this.isInTouch || letter.type !== 'question') this.exchange.receive(letter);
    });
    await presence.subscribe(channel, (message: Broadcast) => this.receive(message));
    this.timer = setInterval(() => this.beat(), CLUSTER.beatMs);
    this.report();
    while (!this.isInTouch) await once(this, 'change');
  }

  leave(): void {
    this.hasLeft = true;
    clearInterval(this.timer);
    this.broadcast({ from: this.around.cluster.id, type: 'goodbye' });
  }

  async call(to: string, name: string, question: unknown, waiting: Waiting): Promise<unknown> {
    if (!this.reports.has(to)) throw new Refusal('cluster_unavailable');
    return this.exchange.ask(to, name, question, waiting);
  }

  tell(name: string, notice: unknown): void {
    this.broadcast({ from: this.around.cluster.id, type: 'notice', name, notice });
  }

  private broadcast(message: Broadcast): void {
    void this.around.presence.publish(this.around.channel, message);
  }

  private report(): void {
    // Reports would pile up for as long as Redis is away.
    if (this.hasLeft || !this.around.isConnected()) return;
    this.broadcast({
      from: this.around.cluster.id,
      type: 'report',
      report: this.around.ownReport(),
      processId: matchMaker.processId,
      sentAt: performance.now(),
    });
  }

  private beat(): void {
    this.report();
    if (this.wasInTouch && !this.isInTouch) {
      this.wasInTouch = false;
      this.around.log.error('Out of touch with Redis');
    }
    for (const [id, { at, processId }] of this.heard) {
      if (performance.now() - at < CLUSTER.silenceMs) continue;
      this.forget(id);
      // Takes its rooms off Colyseus's list, unless it answers after all.
      if (this.isInTouch) void matchMaker.healthCheckProcessId(processId);
    }
    this.emit('beat');
  }

  private receive(message: Broadcast): void {
    const { cluster, log } = this.around;
    const { from } = message;
    if (from === cluster.id) {
      if (message.type === 'report') this.onEcho(message.sentAt);
    } else if (message.type === 'notice') {
      cluster.hear(message.name, message.notice);
    } else if (message.type === 'goodbye') {
      this.forget(from);
    } else {
      const isNew = !this.reports.has(from);
      this.reports.set(from, message.report);
      this.heard.set(from, { at: performance.now(), processId: message.processId });
      if (!isNew) return;
      const { address } = message.report;
      log.info({ other: from, address }, 'A server has joined');
      if (address === this.around.ownReport().address)
        log.error({ address }, 'Two servers have one --public-address, so sockets will go astray');
      // So that a newcomer does not take itself for the only one.
      this.report();
      this.emit('change');
    }
  }

  private onEcho(sentAt: number): void {
    this.echoedAt = sentAt;
    if (this.wasInTouch || !this.isInTouch) return;
    this.wasInTouch = true;
    this.around.log.info('In touch with Redis');
    this.emit('change');
  }

  private forget(id: string): void {
    const address = this.reports.get(id)?.address;
    if (!this.reports.delete(id)) return;
    this.heard.delete(id);
    this.exchange.forget(id);
    this.around.log.info({ other: id, address }, 'A server has left');
    this.emit('change');
  }
}
