import { ColyseusTestServer } from '@colyseus/testing';
import { afterEach, beforeEach, expect } from 'vitest';
import { TestServer } from './TestServer.ts';

/** A fresh server for each test. It must log no error, and leave no timer behind. */
export function useServer(settings = async () => ({})) {
  const server = new TestServer();

  beforeEach(async () => {
    Object.assign(server, new TestServer(await settings()));
    await server.start();
    // The test server reads the port that Colyseus's own `listen` would have set.
    server.running.colyseus.port = server.settings.port;
    server.colyseus = new ColyseusTestServer(server.running.colyseus);
  });

  afterEach(async () => {
    await server.stop();
    expect(server.errors).toEqual([]);
    await expect.poll(() => server.clock.timers.size).toBe(0);
  });

  return server;
}
