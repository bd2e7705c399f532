import { fileURLToPath } from 'node:url';
import { test as base, chromium, expect } from '@playwright/test';
import { findProgram } from '../../scripts/programs.js';
import { TestServer } from '../../server/testing/TestServer.ts';
import { Person } from './Person.ts';
import { Relay } from './Relay.ts';
import { keepTapsApart } from './singleTaps.ts';
import { setWebGl } from './webGl.ts';

/** Not `localhost`, so that pages are not a secure context: this is how a LAN party sees them. */
const LAN_HOST = 'chambers.test';

const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };

const CLIENT_DIR = fileURLToPath(new URL('../../dist/client', import.meta.url));
const browserProgram = findProgram('chromium');

/** Runs in a page. Mixing sound that nobody hears takes an eighth of a test's CPU time. */
function suspendAudio() {
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      void this.suspend();
    }

    async resume() {}
  };
}

export const test = base.extend({
  needsChromium: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use, { skip }) => {
      skip(Boolean(browserProgram.missing), browserProgram.missing);
      await use();
    },
    { auto: true },
  ],

  browser: [
    // biome-ignore lint/correctness/noEmptyPattern: as above.
    async ({}, use) => {
      const browser = await chromium.launch({
        executablePath: browserProgram.path,
        args: [
          `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
          '--no-proxy-server',
          '--disable-quic',
        ],
      });
      await use(browser);
      await browser.close();
    },
    { scope: 'worker' },
  ],

  settings: [{}, { option: true }],

  /** The built client on a real server, whose clock stands still unless the test advances it. */
  server: async ({ settings }, use) => {
    const server = new TestServer({ clientDir: CLIENT_DIR, ...settings });
    await server.start();
    server.lanUrl = server.url.replace('127.0.0.1', LAN_HOST);
    await use(server);
    await server.stop();
    expect(server.errors).toEqual([]);
  },

  /** The same server through a proxy, as the `server` of the helpers in `duel.ts`. */
  relayed: async ({ server }, use) => {
    const relay = await new Relay(server.settings.port, LAN_HOST).start();
    await use(Object.assign(Object.create(server), { relay, lanUrl: relay.lanUrl }));
    relay.stop();
  },

  /** Opens a browser of its own for each person, and fails the test on any error in their pages. */
  person: async ({ browser }, use) => {
    const problems = [];
    const contexts = [];
    await use(async (name, { webGl = 'none', hasSound = false, ...options } = {}) => {
      const context = await browser.newContext({ ...DESKTOP, reducedMotion: 'reduce', ...options });
      contexts.push(context);
      // Emulated WebGL is slow, so only the tests that ask for it have it.
      await context.addInitScript(setWebGl, webGl);
      if (!hasSound) await context.addInitScript(suspendAudio);
      context.on('weberror', (error) => problems.push(error.error().stack));
      context.on('console', (message) => {
        // The browser also logs each refused request and lost socket, which tests cause on purpose.
        const isExpected = /Failed to load resource|WebSocket/.test(message.text());
        if (message.type() === 'error' && !isExpected) problems.push(message.text());
      });
      const page = await context.newPage();
      keepTapsApart(page);
      return new Person(page, name, options);
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(problems).toEqual([]);
  },
});

export { expect };
