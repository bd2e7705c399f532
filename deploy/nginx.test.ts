import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import multicastDns from 'multicast-dns';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { findProgram } from '../scripts/programs.js';
import { freePort } from '../server/testing/freePort.ts';
import { startNginx } from './testing/nginx.ts';

const program = findProgram('nginx 1.30');
/** Longer than nginx waits for an ordinary request. */
const SLOW_MS = 5500;

describe.skipIf(program.missing || findProgram('openssl').missing)('the image’s nginx', () => {
  /** What Docker's DNS knows: the address of each running container. */
  const addresses = { s1: '127.0.0.2' };
  const containers = [];
  const requests = [];
  let dns = null;
  let nginx = null;
  const ask = (path, options) => fetch(`http://127.0.0.1:${nginx.port}${path}`, options);
  const answerTo = async (...request) => (await ask(...request)).text();

  async function answer(request, response) {
    const body = await text(request);
    requests.push(`${request.method} ${request.url} ${body}`.trim());
    if (request.url.includes('slow')) await sleep(SLOW_MS);
    response.write(request.socket.localAddress);
    if (request.url !== '/api/lobby/events') response.end();
  }

  beforeAll(async () => {
    const [port, dnsPort] = [await freePort(), await freePort()];
    for (const host of ['127.0.0.2', '127.0.0.3', '127.0.0.4']) {
      containers.push(createServer(answer).listen(port, host));
      await once(containers.at(-1), 'listening');
    }
    dns = multicastDns({ multicast: false, bind: '127.0.0.1', port: dnsPort });
    dns.on('query', ({ id, questions }, asker) => {
      const [{ name }] = questions;
      const answers = addresses[name] ? [{ name, type: 'A', ttl: 600, data: addresses[name] }] : [];
      const NO_SUCH_NAME = 3;
      dns.respond({ id, questions, answers, flags: addresses[name] ? 0 : NO_SUCH_NAME }, asker);
    });
    await once(dns, 'ready');
    nginx = await startNginx([port, port], { dnsPort, program });
  });

  afterAll(async () => {
    await nginx?.stop();
    dns.destroy();
    for (const container of containers) container.close().closeAllConnections();
  });

  test('it starts without one server, and follows servers to new addresses', async () => {
    await expect.poll(() => answerTo('/s1/socket')).toBe('127.0.0.2');
    Object.assign(addresses, { s1: '127.0.0.3', s2: '127.0.0.4' });
    await expect.poll(() => answerTo('/s1/socket')).toBe('127.0.0.3');
    await expect.poll(() => answerTo('/s2/socket')).toBe('127.0.0.4');
    const twice = async () => [await answerTo('/healthz'), await answerTo('/healthz')].sort();
    await expect.poll(twice).toEqual(['127.0.0.3', '127.0.0.4']);
  });

  test('it waits for the deletion of an account, a review and a party’s stream, and sends each once', async () => {
    requests.length = 0;
    const answers = await Promise.all([
      ask('/api/me?slow', { method: 'DELETE', body: 'her password' }),
      ask('/api/matches/slow/review'),
      ask('/api/parties/slow/events'),
    ]);
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 200]);
    expect(requests.sort()).toEqual([
      'DELETE /api/me?slow her password',
      'GET /api/matches/slow/review',
      'GET /api/parties/slow/events',
    ]);
  });

  test('it stops on the image’s signal while a stream is open', async () => {
    const stream = answerTo('/api/lobby/events').catch(() => 'cut');
    await expect.poll(() => requests).toContain('GET /api/lobby/events');
    await nginx.stop('SIGQUIT');
    expect(await stream).toBe('cut');
  });
});
