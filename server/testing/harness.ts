import { matchMaker } from '@colyseus/core';
import { ColyseusTestServer } from '@colyseus/testing';
import { pino } from 'pino';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { startServer } from '../server.ts';
import { ManualClock } from './ManualClock.ts';
import { numberedSeed } from './seeds.ts';
import { callApi, Visitor } from './Visitor.ts';

/** A real server on loopback for one test file, with a clock and seeds that the tests control. */
export function useServer(settings = {}) {
  const clock = new ManualClock();
  const errors = [];
  const seeds = [];
  let drawnSeeds = 0;

  const harness = {
    clock,
    errors,
    /** Seeds that the server takes before its numbered ones. */
    seeds,
    api: (path, options) => callApi(harness.url, path, options),
    guest: (name) => Visitor.signIn(harness.url, name, harness.colyseus.sdk),
    advance: (ms) => clock.advance(ms),

    /** Two players seated and not yet ready. */
    async table({ seed, ...options } = {}) {
      if (seed) seeds.push(seed);
      const mina = await (await harness.guest('Mina')).open(options);
      const joon = await (await harness.guest('Joon')).join(mina.code);
      await mina.catchUp();
      return { mina, joon, code: mina.code };
    },

    async duel(options) {
      const table = await harness.table(options);
      await table.mina.ask('ready');
      await table.joon.ask('ready');
      await table.mina.catchUp();
      return table;
    },

    /** Cuts a link, and waits until the server has noticed. */
    async drop(visitor) {
      const room = harness.colyseus.getRoomById(visitor.code);
      await visitor.drop();
      await expect.poll(() => room.connections.has(visitor.id)).toBe(false);
    },

    async spectator(code) {
      return (await harness.guest('Ada')).join(code, { watch: true });
    },
  };

  beforeAll(async () => {
    harness.server = await startServer(
      { port: 0, host: '127.0.0.1', clientDir: 'no-client', ...settings },
      {
        clock,
        log: pino({ level: 'error' }, { write: (line) => errors.push(line) }),
        newSeed: () => seeds.shift() ?? numberedSeed(drawnSeeds++),
      },
    );
    harness.url = harness.server.addresses.local;
    // The test server reads the port that Colyseus's own `listen` would have set.
    harness.server.colyseus.port = new URL(harness.url).port;
    harness.colyseus = new ColyseusTestServer(harness.server.colyseus);
  });

  afterEach(async () => {
    await Promise.all(matchMaker.disconnectAll());
    expect(errors.splice(0)).toEqual([]);
    expect(clock.timers.size).toBe(0);
  });

  afterAll(() => harness.server.stop());

  return harness;
}
