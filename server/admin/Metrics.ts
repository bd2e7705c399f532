import type { RequestHandler } from 'express';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { ServerLoad } from '../../common/admin.ts';
import type { Cluster } from '../cluster/Cluster.ts';
import type { LocalTables } from '../lobby/LocalTables.ts';
import type { Online } from '../players/Online.ts';
import type { Storage } from '../storage/Storage.ts';

const SECONDS = [0.0005, 0.002, 0.01, 0.05, 0.25, 1, 5];
/** The shortest window over which the console's rates are averaged. */
const WINDOW_MS = 1000;

interface Dependencies {
  storage: Storage;
  cluster: Cluster;
  online: Online;
}

/** This process's metrics, for Prometheus and for the console. */
export class Metrics {
  readonly registry = new Registry();
  private readonly answers: Counter<'status'>;
  private moves = 0;
  private window = { at: performance.now(), moves: 0, cpu: process.cpuUsage() };
  private rates = { movesPerSecond: 0, cpu: 0 };

  constructor(
    { storage, cluster, online }: Dependencies,
    private readonly localTables: LocalTables,
    /** Labels every metric, because scrapes through a proxy reach a different server each time. */
    address: string,
  ) {
    this.registry.setDefaultLabels({ server: address });
    const registers = [this.registry];
    const counter = (name: string, help: string): Counter => new Counter({ name, help, registers });
    collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: 50 });
    this.gauge('chambers_tables', 'Tables on this server', () => localTables.count);
    this.gauge('chambers_sockets', 'Sockets at tables', () => this.sockets);
    this.gauge(
      'chambers_players_online',
      'Players online, bots included, on all servers',
      () => online.count,
    );
    this.gauge('chambers_servers', 'Servers that this one hears', () => cluster.others.size + 1);
    this.answers = new Counter({
      name: 'chambers_http_responses_total',
      help: 'Responses to HTTP requests',
      labelNames: ['status'],
      registers,
    });

    const moves = counter('chambers_moves_total', 'Moves stored');
    const matches = counter('chambers_matches_total', 'Results stored');
    const commits = new Histogram({
      name: 'chambers_commit_seconds',
      help: 'Time that a commit of changes to tables took',
      buckets: SECONDS,
      registers,
    });
    storage.onCommit = (written, ms) => {
      for (const change of written) {
        if (change.type !== 'move' && change.type !== 'match') continue;
        const count = change.type === 'match' ? change.moves.length : 1;
        this.moves += count;
        moves.inc(count);
        if (change.end) matches.inc();
      }
      commits.observe(ms / 1000);
    };
  }

  readonly countAnswers: RequestHandler = (_request, response, next) => {
    response.once('finish', () => this.answers.inc({ status: response.statusCode }));
    next();
  };

  readonly serve: RequestHandler = async (_request, response) => {
    response.type(this.registry.contentType).send(await this.registry.metrics());
  };

  load(): Omit<ServerLoad, 'id' | 'address'> {
    const { window } = this;
    const ms = performance.now() - window.at;
    if (ms >= WINDOW_MS) {
      const { user, system } = process.cpuUsage(window.cpu);
      const movesPerSecond = (1000 * (this.moves - window.moves)) / ms;
      this.rates = { movesPerSecond, cpu: (user + system) / 1000 / ms };
      this.window = { at: performance.now(), moves: this.moves, cpu: process.cpuUsage() };
    }
    return {
      ...this.rates,
      tables: this.localTables.count,
      sockets: this.sockets,
      residentBytes: process.memoryUsage.rss(),
      upSeconds: process.uptime(),
    };
  }

  private get sockets(): number {
    return this.localTables.all.reduce((total, table) => total + table.connectionCount, 0);
  }

  private gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({ name, help, registers: [], collect: () => gauge.set(read()) });
    this.registry.registerMetric(gauge);
  }
}
