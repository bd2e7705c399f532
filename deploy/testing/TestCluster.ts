import { setTimeout as sleep } from 'node:timers/promises';
import { findProgram } from '../../scripts/programs.js';
import { freePort } from '../../server/testing/freePort.ts';
import { Postgres } from '../../server/testing/Postgres.ts';
import { ServerProcess } from '../../server/testing/ServerProcess.ts';
import { scratchFolder } from '../../server/testing/scratch.ts';
import { callApi } from '../../server/testing/Visitor.ts';
import { startNginx } from './nginx.ts';
import { Program } from './Program.ts';

export const ADMIN_PASSWORD = 'the operator’s password';

/** What `docker-compose.yml` runs, as processes on loopback. */
export class TestCluster {
  static missing = ['postgresql', 'redis', 'nginx', 'openssl']
    .map((program) => findProgram(program).missing)
    .find(Boolean);

  postgres = new Postgres();
  servers = [];
  /** Every server that has run, for what it printed. */
  everyServer = [];

  async start(flags = []) {
    this.flags = flags;
    await this.postgres.setUp();
    await this.postgres.fresh();
    const port = await freePort();
    const args = ['--bind', '127.0.0.1', '--port', port, '--save', ''];
    const options = { cwd: scratchFolder() };
    this.redis = await new Program(port, findProgram('redis').path, args, options).start();
    this.ports = [await freePort(), await freePort()];
    await Promise.all(this.ports.map((_port, index) => this.startServer(index)));
    this.nginx = await startNginx(this.ports);
    this.url = `http://127.0.0.1:${this.nginx.port}`;
    await this.untilWhole();
    return this;
  }

  /** Resolves once both servers are healthy, and hear each other. */
  async untilWhole() {
    const isWhole = async ({ url }, index) =>
      (await this.healthOf(index)) === 200 &&
      (await this.admin('api/overview', { url })).body.servers.length === 2;
    while ((await Promise.all(this.servers.map(isWhole))).includes(false)) await sleep(50);
  }

  async startServer(index, database = this.postgres.url) {
    const env = {
      CHAMBERS_DATABASE: database,
      CHAMBERS_REDIS: `redis://127.0.0.1:${this.redis.port}`,
      CHAMBERS_PUBLIC_ADDRESS: `/s${index + 1}`,
      CHAMBERS_TRUST_PROXY: '1',
      CHAMBERS_ADMIN_PASSWORD: ADMIN_PASSWORD,
    };
    const server = await ServerProcess.serve(['--port', this.ports[index], ...this.flags], { env });
    this.servers[index] = server;
    this.everyServer.push(server);
  }

  async stop() {
    await this.nginx?.stop();
    await Promise.all(this.servers.map((server) => server.stop('SIGKILL')));
    await Promise.all([this.redis?.stop('SIGKILL'), this.postgres.tearDown()]);
  }

  /** Asks one server itself, past the proxy. */
  healthOf(index) {
    const signal = AbortSignal.timeout(4000);
    return callApi(this.servers[index].url, '/healthz', { signal }).then(
      ({ status }) => status,
      () => 'no answer',
    );
  }

  async admin(path, { url = this.url, ...options } = {}) {
    const authorization = `Basic ${Buffer.from(`host:${ADMIN_PASSWORD}`).toString('base64')}`;
    const headers = { authorization, 'content-type': 'application/json' };
    return callApi(url, `/admin/${path}`, { ...options, headers });
  }
}
