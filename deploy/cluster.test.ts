import { Redis } from 'ioredis';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { RATES } from '../common/limits.ts';
import { CLOSE_CODES } from '../common/wire.ts';
import { freePort } from '../server/testing/freePort.ts';
import { JsonVisitor } from '../server/testing/JsonVisitor.ts';
import { ServerProcess } from '../server/testing/ServerProcess.ts';
import { callApi, playOut, Visitor } from '../server/testing/Visitor.ts';
import { TcpProxy } from './testing/TcpProxy.ts';
import { ADMIN_PASSWORD, TestCluster } from './testing/TestCluster.ts';

describe.skipIf(TestCluster.missing)('two servers', () => {
  const cluster = new TestCluster();
  const overview = async () => (await cluster.admin('api/overview')).body;
  const serverOf = ({ reservation }) => Number(reservation.processId[1]) - 1;

  /** Asks one server itself, and opens sockets through the proxy. */
  async function guestOf(index, name) {
    const visitor = await Visitor.signIn(cluster.url, name);
    const url = cluster.servers[index].url;
    visitor.api = (path, body, method) =>
      callApi(url, path, { token: visitor.session.token, body, method });
    visitor.seek = () => visitor.api('/api/queue', { game: 'roulette' });
    return visitor;
  }

  beforeAll(() => cluster.start());
  afterAll(() => cluster.stop());

  test('a burst of tables that one server is asked for spreads over both', async () => {
    const hosts = await Promise.all(Array.from({ length: 40 }, () => guestOf(0, 'Host')));
    await Promise.all(hosts.map((host) => host.open()));
    const onFirst = hosts.filter((host) => serverOf(host) === 0).length;
    expect(Math.abs(onFirst - 20)).toBeLessThanOrEqual(5);
    await Promise.all(hosts.map(({ room }) => room.leave()));
  });

  test('a code and the lobby work from either server, and a join reads no list of rooms', async () => {
    const redis = new Redis(cluster.redis.port, '127.0.0.1');
    onTestFinished(() => redis.disconnect());
    await redis.config('RESETSTAT');
    const mina = await (await guestOf(0, 'Mina')).open();
    const other = 1 - serverOf(mina);
    const stream = new AbortController();
    const headers = { authorization: `Bearer ${mina.session.token}` };
    await fetch(`${cluster.servers[other].url}/api/lobby/events`, {
      headers,
      signal: stream.signal,
    });
    for (const { url } of cluster.servers) {
      await expect
        .poll(async () => (await callApi(url, '/api/lobby')).body)
        .toMatchObject({ tables: [{ code: mina.code }], total: 1, online: 1 });
    }
    stream.abort();

    const joon = await (await guestOf(other, 'Joon')).join(mina.code.toLowerCase());
    const ada = await guestOf(other, 'Ada');
    await expect(ada.join(mina.code)).rejects.toThrow('409 table_full');
    await expect(ada.join('AAAAAA')).rejects.toThrow('404 no_such_table');
    await Promise.all([mina.ask('ready'), joon.ask('ready')]);
    await playOut([mina, joon]);
    expect(joon.state.ending).toBe('knockout');
    expect(await redis.info('commandstats')).not.toMatch(/hgetall|hscan|cmdstat_keys/);
    await Promise.all([mina.room.leave(), joon.room.leave()]);
  });

  test('a reset on one server lifts a lock on the other', async () => {
    const noor = await guestOf(0, 'Noor');
    await noor.signUp('Noor', 'her password');
    const logIn = async (index, password) => {
      const body = { name: 'Noor', password };
      return (await callApi(cluster.servers[index].url, '/api/sessions', { body })).body;
    };
    await Promise.all(Array.from({ length: 10 }, (_, guess) => logIn(guess % 2, 'a guess')));
    expect(await logIn(1, 'her password')).toMatchObject({ code: 'too_many_guesses', minutes: 5 });
    const reset = { url: cluster.servers[0].url, body: {} };
    const { password } = (await cluster.admin(`api/players/${noor.id}/password`, reset)).body;
    expect((await logIn(1, password)).player.id).toBe(noor.id);
  });

  test('there is one queue, with one place for a player who asks both servers', async () => {
    const [mina, joon] = [await guestOf(0, 'Mina'), await guestOf(1, 'Joon')];
    const { token } = mina.session;
    const body = { game: 'roulette' };
    const tabs = cluster.servers.map(({ url }) => callApi(url, '/api/queue', { token, body }));
    expect((await Promise.race(tabs)).body.code).toBe('queued_elsewhere');
    const found = await joon.seek();
    const codes = (await Promise.all(tabs)).map((answer) => answer.body.code);
    expect(codes.sort()).toEqual([found.body.code, 'queued_elsewhere'].sort());
    expect((await joon.api('/api/queue', undefined, 'DELETE')).status).toBe(200);
    expect((await mina.api('/api/me/tables')).body.tables).toEqual([]);
  });

  test('both servers show Standoff’s one line, and pass on a request for the house', async () => {
    const players = [await guestOf(0, 'Mina'), await guestOf(1, 'Joon')];
    const requests = players.map((player) => player.api('/api/queue', { game: 'standoff' }));
    for (const player of players) {
      await expect.poll(async () => (await player.api('/api/queue')).body.waiting).toBe(2);
      expect((await player.api('/api/queue/house', {})).body).toMatchObject({ houseSeats: 2 });
    }
    for (const player of players) await player.api('/api/queue', undefined, 'DELETE');
    await Promise.all(requests);
  });

  test('a log-out on one server ends the sockets on the other', async () => {
    const mina = await (await guestOf(0, 'Mina')).open();
    const { url } = cluster.servers[1 - serverOf(mina)];
    await callApi(url, '/api/sessions/current', { token: mina.session.token, method: 'DELETE' });
    await expect.poll(() => mina.closeCode).toBe(CLOSE_CODES.loggedOut);
  });

  test('wrong passwords count across servers', async () => {
    await (await guestOf(0, 'Guest')).signUp('Target', 'the right one');
    const body = { name: 'Target', password: 'a wrong one' };
    const statuses = [];
    for (let guess = 0; guess <= RATES.guessesPerSource.points; guess++)
      statuses.push(
        (await callApi(cluster.servers[guess % 2].url, '/api/sessions', { body })).status,
      );
    expect(statuses).toEqual([...Array(RATES.guessesPerSource.points).fill(401), 429]);
  });

  test('the console on one server reaches a table on the other', async () => {
    const mina = await (await guestOf(0, 'Mina')).open();
    const { url } = cluster.servers[1 - serverOf(mina)];
    await cluster.admin('api/announcement', { url, method: 'PUT', body: { text: 'Pizza' } });
    await expect
      .poll(() => mina.received('announcement'))
      .toMatchObject([{ announcement: { text: 'Pizza' } }]);
    const inspected = await cluster.admin(`monitor/api/room?roomId=${mina.code}`, { url });
    expect(inspected.body.state.players[0].name).toBe('Mina');
    await cluster.admin(`api/tables/${mina.code}`, { url, method: 'DELETE' });
    await expect.poll(() => mina.closeCode).toBe(CLOSE_CODES.tableClosed);
  });

  test('a table that a slow server is asked for is opened once', async () => {
    const hosts = await Promise.all(Array.from({ length: 10 }, () => guestOf(0, 'Host')));
    cluster.servers[1].child.kill('SIGSTOP');
    const opening = hosts.map((host) => host.api('/api/tables', { game: 'roulette' }));
    const answers = await Promise.all(opening).finally(() =>
      cluster.servers[1].child.kill('SIGCONT'),
    );
    await cluster.untilWhole();
    for (const [index, host] of hosts.entries()) {
      const { tables } = (await host.api('/api/me/tables')).body;
      expect(tables).toMatchObject([{ code: answers[index].body.code }]);
    }
  });

  test('a server without --redis is kept off the cluster’s database', async () => {
    const flags = ['--host', '127.0.0.1', '--port', '0', '--database', cluster.postgres.url];
    const { code, stderr } = await ServerProcess.run(flags);
    expect([code, stderr]).toEqual([1, expect.stringContaining('Join it with --redis')]);
  });

  test('a Redis that is not there gets one line, without the password', async () => {
    const redis = `redis://:hunter2@127.0.0.1:${await freePort()}`;
    const flags = ['--host', '127.0.0.1', '--port', '0', '--database', cluster.postgres.url];
    const { code, stderr } = await ServerProcess.run([...flags, '--redis', redis]);
    expect([code, stderr]).toEqual([1, expect.stringMatching(/^(?!.*hunter2).*--redis.*\n$/)]);
  });

  test('without a proxy, a reservation names the server’s own address', async () => {
    const redis = `redis://127.0.0.1:${cluster.redis.port}`;
    const flags = ['--database', cluster.postgres.url, '--redis', redis];
    const third = await ServerProcess.serve([...flags, '--admin-password', ADMIN_PASSWORD]);
    onTestFinished(() => third.stop());
    await expect.poll(async () => (await overview()).servers.length).toBe(3);
    const mina = await Visitor.signIn(cluster.url, 'Mina');
    while (!mina.reservation?.publicAddress) await mina.open();
    expect(mina.reservation.publicAddress).toBe(`127.0.0.1:${third.port}`);
  });

  test('links to Redis that go silent are noticed, and opened again', async () => {
    const tcpProxy = await new TcpProxy().forwardTo(cluster.redis.port);
    const flags = [
      '--database',
      cluster.postgres.url,
      '--redis',
      `redis://127.0.0.1:${tcpProxy.port}`,
    ];
    const third = await ServerProcess.serve(flags);
    onTestFinished(async () => {
      await third.stop();
      tcpProxy.server.close();
    });
    const health = async () => (await callApi(third.url, '/healthz')).status;
    tcpProxy.silence();
    expect(await health()).toBe(503);
    // Each of the three links has two ends. Health needs the server's own reports to come back.
    await expect.poll(() => tcpProxy.sockets.size).toBeGreaterThanOrEqual(12);
    await expect.poll(health, { interval: 200 }).toBe(200);
    expect(third.stderr).toBe('');
  });

  test('the load test plays through the proxy', async () => {
    const flags = `--url ${cluster.url} --tables 10 --duration 1 --think 20 --drop-every 9 --json`;
    const { stdout } = await ServerProcess.run(['loadtest', ...flags.split(' ')]);
    expect(JSON.parse(stdout)).toMatchObject({ errors: 0, errorsByKind: {} });
  });

  test('a JSON socket goes through the proxy, and follows its table to the other server', async () => {
    const robo = await (await JsonVisitor.signIn(cluster.url, 'Robo')).open({
      visibility: 'private',
    });
    const mina = await (await guestOf(0, 'Mina')).join(robo.code);
    const own = serverOf(mina);
    expect(robo.admission.socket).toMatch(`/s${own + 1}/json/${robo.code}?`);
    await Promise.all([robo.ask('ready'), mina.ask('ready')]);
    const { state, legal } = await robo.catchUp();

    await cluster.servers[own].stop();
    expect(await robo.closed).toBe(4001);
    await expect.poll(() => robo.join(), { interval: 250 }).toBe(robo);
    expect(robo.admission.socket).toMatch(`/s${2 - own}/json/`);
    expect(robo.latest).toMatchObject({ legal, state: { matchId: state.matchId, step: 1 } });
    robo.socket.close(4000);
    await mina.leave();
    await cluster.startServer(own);
    await cluster.untilWhole();
  });
});
