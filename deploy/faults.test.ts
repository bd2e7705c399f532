import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { CLOSE_CODES } from '../common/wire.ts';
import { callApi, Visitor } from '../server/testing/Visitor.ts';
import { Matches } from './testing/Matches.ts';
import { TcpProxy } from './testing/TcpProxy.ts';
import { TestCluster } from './testing/TestCluster.ts';

const RESUME_MS = 15_000;

describe.skipIf(TestCluster.missing)('bots behind nginx', { timeout: 120_000 }, () => {
  const cluster = new TestCluster();
  const health = () => Promise.all([cluster.healthOf(0), cluster.healthOf(1)]);
  const lobbyOf = async (index) => (await callApi(cluster.servers[index].url, '/api/lobby')).body;

  /** Checks `/healthz` again and again for the whole time. */
  async function expectHealthFor(ms, ask, expected) {
    for (const end = performance.now() + ms; performance.now() < end; await sleep(500))
      expect(await ask()).toEqual(expected);
  }

  async function untilMovedTo(index, matches, players) {
    const isSettled = (player) => player.finished || matches.on(index).includes(player);
    expect(players.length).toBeGreaterThan(0);
    await expect.poll(() => players.every(isSettled), { timeout: RESUME_MS }).toBe(true);
    expect(matches.on(index).some((player) => players.includes(player))).toBe(true);
  }

  beforeAll(() => cluster.start(['--no-rate-limits']));
  afterEach(async () => {
    await cluster.untilWhole();
    expect(cluster.everyServer.map(({ stderr }) => stderr).join('')).toBe('');
    expect(cluster.everyServer.map(({ stdout }) => stdout).join('')).not.toMatch(/failed"|eyJ/);
  });
  afterAll(() => cluster.stop());

  test('a killed server’s matches resume on the other, and its tables leave the lobby', async () => {
    const matches = await new Matches(cluster).start();
    const hosts = [];
    while (!hosts.at(-1)?.reservation.processId.startsWith('s1/'))
      hosts.push(await (await Visitor.signIn(cluster.url, 'Waiting')).open());
    const isListed = async () =>
      (await lobbyOf(1)).tables.some(({ code }) => code === hosts.at(-1).code);
    await expect.poll(isListed).toBe(true);

    const victims = matches.on(0);
    await matches.untilMovesInFlight();
    await cluster.servers[0].stop('SIGKILL');
    await Promise.all([
      untilMovedTo(1, matches, victims),
      expectHealthFor(6000, health, ['no answer', 200]),
      expectHealthFor(6000, async () => (await callApi(cluster.url, '/healthz')).status, 200),
    ]);
    expect(await isListed()).toBe(false);
    await matches.check();
    for (const host of hosts) await host.leave();
    await cluster.startServer(0);
  });

  test('a server that is paused for 20 s cannot write to the matches that have moved', async () => {
    const matches = await new Matches(cluster).start();
    // A program with no heartbeat stays on its socket, and its move waits there for the server.
    const stubborn = [];
    while (!stubborn.at(-1)?.reservation.processId.startsWith('s2/'))
      stubborn.push(
        await (await Visitor.signIn(cluster.url, 'Stubborn')).open({ opponent: 'house' }),
      );
    const stale = stubborn.pop();

    const victims = matches.on(1);
    await matches.untilMovesInFlight();
    cluster.servers[1].child.kill('SIGSTOP');
    const staleAnswer = stale.ask('setStrength', { strength: 'careless' });
    const paused = expectHealthFor(20_000, () => cluster.healthOf(0), 200);
    try {
      await untilMovedTo(0, matches, victims);
      const fresh = await stale.otherTab().join(stale.code);
      expect(await fresh.ask('setStrength', { strength: 'perfect' })).toBe('ok');
      stubborn.push(fresh);
      await paused;
    } finally {
      cluster.servers[1].child.kill('SIGCONT');
    }
    expect(await staleAnswer).not.toBe('ok');
    await cluster.untilWhole();
    const [{ seats }] = await cluster.postgres.query(
      `select seats from tables where code = '${stale.code}'`,
    );
    expect(seats).toContain('house-1-perfect');
    await matches.check();
    for (const host of stubborn) await host.leave();
  });

  test('both servers are restarted in turn', async () => {
    const matches = await new Matches(cluster).start();
    matches.pauseMs = 600;
    await matches.untilMovesInFlight();
    for (const [index, other] of [
      [0, 1],
      [1, 0],
    ]) {
      const leavers = matches.on(index);
      expect(await cluster.servers[index].stop()).toBe(0);
      expect(await cluster.healthOf(other)).toBe(200);
      await untilMovedTo(other, matches, leavers);
      await cluster.startServer(index);
      await cluster.untilWhole();
    }
    await matches.check();
  });

  test('matches go on while Redis is away for 15 s, and all works when it is back empty', async () => {
    const matches = await new Matches(cluster).start();
    const waiting = await (await Visitor.signIn(cluster.url, 'Waiting')).open();
    const loggedOut = await (await Visitor.signIn(cluster.url, 'Ada')).join(waiting.code, {
      watch: true,
    });
    await matches.untilMovesInFlight();
    await cluster.redis.stop('SIGKILL');
    await Promise.all([expectHealthFor(15_000, health, [503, 503]), matches.playing]);

    // As if the other server had ended it, unheard.
    await cluster.postgres.query(`delete from logins where player_id = '${loggedOut.id}'`);
    await cluster.redis.start();
    await expect.poll(() => loggedOut.closeCode).toBe(CLOSE_CODES.loggedOut);
    await cluster.untilWhole();
    await matches.check();
    const listedRooms = async () => (await cluster.admin('monitor/api')).body.rooms;
    await expect.poll(listedRooms).toMatchObject([{ roomId: waiting.code }]);
    const [mina, joon] = await Promise.all(
      cluster.servers.map(({ url }) => Visitor.signIn(url, 'Seeker')),
    );
    const [one, other] = await Promise.all([mina.seek(), joon.seek()]);
    expect([one.status, one.body.code]).toEqual([200, other.body.code]);
    await waiting.leave();
  });

  test('a server that alone loses PostgreSQL hands its players over', async () => {
    const { port, url } = cluster.postgres;
    const tcpProxy = await new TcpProxy().forwardTo(port);
    onTestFinished(() => tcpProxy.server.close());
    await cluster.servers[0].stop();
    await cluster.startServer(0, url.replace(port, tcpProxy.port));
    await cluster.untilWhole();
    const matches = await new Matches(cluster).start();
    const [victim] = matches.on(0);

    // While nobody moves, only the server can know that something is wrong.
    tcpProxy.cut();
    await expect.poll(health).toEqual([503, 200]);
    await expect
      .poll(() => victim.visitor.closeCode ?? matches.on(1).includes(victim))
      .toBeTruthy();
    matches.release();
    await untilMovedTo(1, matches, [victim]);
    await cluster.servers[0].stop();
    await cluster.startServer(0);
    await matches.check();
  });

  test('PostgreSQL restarts, and no table moves for it', async () => {
    const matches = await new Matches(cluster).start();
    const onFirst = matches.on(0);
    await matches.untilMovesInFlight();
    await cluster.postgres.fail();
    // Longer than a lease.
    await expectHealthFor(6000, health, [503, 503]);
    await cluster.postgres.mend();
    await matches.check();
    expect(matches.on(0)).toEqual(onFirst);
  });
});
