// A production install, because the test tools hide some of what would end the process.
import { once } from 'node:events';
import { expect, test } from '@playwright/test';
import { ServerProcess } from '../server/testing/ServerProcess.ts';
import { Visitor } from '../server/testing/Visitor.ts';
import {
  frames,
  httpGarbage,
  outcomeOf,
  payloads,
  REQUESTS,
  ROUTES,
  rawSpectator,
  rawStatus,
  unfoldingFrame,
} from './testing/garbage.ts';
import { Installation } from './testing/install.ts';

const PROBE = new URL('testing/probe.js', import.meta.url).href;
const MEGABYTE = 2 ** 20;

let server = null;
let beside = [];

const guest = (name) => Visitor.signIn(server.url, name);

async function duel(secondName = 'Second') {
  const first = await (await guest('First')).open();
  const second = await (await guest(secondName)).join(first.code);
  await first.ask('ready');
  await second.ask('ready');
  return [first, second];
}

/** One more move of the match beside, on the sockets that it began with. */
async function expectNeighboursPlayOn() {
  await Promise.all(beside.map((player) => player.catchUp()));
  if (beside[0].state.phase === 'over') {
    for (const player of beside) expect(await player.ask('ready')).toBe('ok');
    return;
  }
  const mover = beside[beside[0].state.activeSeat];
  const move = mover.sensibleMove();
  expect(await mover.ask(move.type, move)).toBe('ok');
}

/** What the server still holds after a full collection. */
async function retainedBytes() {
  const from = server.stdout.length;
  const report = () => server.stdout.slice(from).match(/retained (\d+)\n/)?.[1];
  server.child.kill('SIGUSR2');
  await expect.poll(report).toBeDefined();
  return Number(report());
}

test.describe.configure({ mode: 'serial' });

test.beforeAll(async () => {
  const { bin } = new Installation().fromTarball();
  // Without rate limits, all of the garbage reaches the code behind them.
  const env = { NODE_OPTIONS: `--expose-gc --import=${PROBE}` };
  server = await ServerProcess.serve(['--no-rate-limits'], { bin, env });
  beside = await duel();
});

test.afterEach(expectNeighboursPlayOn);

test.afterAll(async () => {
  expect(await server.stop()).toBe(0);
  expect(server.stderr).toBe('');
  expect(
    server.stdout.split('\n').filter((line) => /"level":50/.test(line) && !/planted/.test(line)),
  ).toEqual([]);
});

test('a throw in a message handler refuses that request alone', async () => {
  const [first] = await duel();
  first.room.send('chat', { text: 'planted fault' });
  expect(await first.ask('chat', { text: 'planted fault' })).toBe('server_error');
  expect(await first.ask('chat', { text: 'still here' })).toBe('ok');
});

test('a throw while a player leaves is logged, and their table goes on', async () => {
  const [first, faulty] = await duel('Faulty');
  await faulty.room.leave();
  await expect.poll(() => server.stdout).toContain('planted fault in a leave');
  expect(await first.catchUp()).toMatchObject({ ending: 'left', winners: [0] });
});

test('an unknown message type, even one too long for a close reason, harms nobody', async () => {
  const [first] = await duel();
  for (const type of ['x'.repeat(100), '가'.repeat(70), '__proto__', 7]) {
    first.room.send(type, {});
    first.room.sendBytes(type, Uint8Array.of(1));
    expect(await first.ask(type)).toBe('no_handler');
  }
});

test("odd headers and methods, on Colyseus's own paths too, get an answer", async () => {
  const status = (...request) => rawStatus(server.port, ...request);
  const upgrade = [
    'Host: a b',
    'Connection: Upgrade',
    'Upgrade: websocket',
    'Sec-WebSocket-Version: 13',
    `Sec-WebSocket-Key: ${'A'.repeat(22)}==`,
  ];
  for (const headers of [
    ['Host: a b'],
    ['Host: chambers.test', 'X-Forwarded-Proto: https, http'],
  ]) {
    expect(
      await status('POST /matchmake/joinOrCreate/roulette', ...headers, 'Content-Length: 0'),
    ).toBe(404);
    expect(await status('TRACE /__healthcheck', ...headers)).toBe(404);
    expect(await status('TRACE /', ...headers)).toBe(404);
    expect(await status('GET /__healthcheck', ...headers)).toBe(200);
    expect(await status('GET /healthz', ...headers)).toBe(200);
  }
  for (const path of [
    '/',
    '*',
    '//[',
    '/a/constructor?sessionId=x',
    `/a/${beside[0].code}?sessionId=__proto__`,
  ]) {
    expect(await status(`GET ${path}`, ...upgrade)).toBe(404);
  }
  const script = (await (await fetch(server.url)).text()).match(/assets\/[^"]+\.js/)[0];
  expect(await status(`GET /${script}`, 'Host: chambers.test', 'Range: bytes=9-2')).toBe(200);
});

test('a small frame that would unfold without end is refused', async () => {
  const socket = await rawSpectator(await guest('Raw'), beside[0].code);
  socket.send(unfoldingFrame());
  expect(String(await once(socket, 'message'))).toContain('only plain JSON values');
  socket.close();
});

test('a reader that stalls is dropped, and what was waiting for it is freed', async () => {
  const [talker] = await duel();
  const socket = await rawSpectator(await guest('Stalled'), talker.code);
  const before = await retainedBytes();
  socket.pause();

  let lines = 0;
  for (; (await talker.catchUp()).spectators > 0; lines++) {
    // Pongs keep the heartbeat from being what drops it.
    socket.pong();
    await talker.ask('chat', { text: '👨‍👩‍👧‍👦'.repeat(200) });
    expect(lines).toBeLessThan(20_000);
  }
  expect(lines).toBeGreaterThan(200);
  expect((await retainedBytes()) - before).toBeLessThan(2 * MEGABYTE);
  socket.terminate();
});

async function garbageToRoutes(seed, visitor) {
  for (const route of ROUTES) {
    const [method, path] = route.split(' ');
    const answers = httpGarbage(seed, 40).map(async ({ segment, body, isSignedIn }) => {
      const response = await fetch(server.url + path.replaceAll('*', segment), {
        method,
        headers: { authorization: `Bearer ${isSignedIn ? visitor.session.token : segment}` },
        body: method === 'GET' ? undefined : body,
      });
      const answer = await response.json();
      return response.ok || (response.status < 500 && answer.code && answer.message)
        ? []
        : [[route, response.status, answer]];
    });
    expect((await Promise.all(answers)).flat()).toEqual([]);
  }
}

async function garbageToRequests(seed, players) {
  const answers = new Set();
  for (const type of REQUESTS) {
    for (const player of players) {
      const asked = payloads(seed, 40).map((payload) => {
        player.room.send(type, payload);
        return player.ask(type, payload);
      });
      for (const answer of await Promise.all(asked))
        answers.add(typeof answer === 'string' ? answer : 'ok');
    }
  }
  const clear = [
    'ok',
    'bad_input',
    'already_playing',
    'not_host',
    'not_playing',
    'not_your_turn',
    'stale_turn',
    'blank_chat',
    'long_chat',
  ];
  expect([...answers].filter((answer) => !clear.includes(answer))).toEqual([]);
  expect(answers).toContain('bad_input');
}

async function garbageFrames(seed, visitor) {
  let socket = null;
  for (const frame of frames(seed, 60)) {
    socket ??= await rawSpectator(visitor, beside[0].code);
    const outcome = await outcomeOf(socket, frame);
    expect(['open', 1002, 4002]).toContain(outcome);
    if (outcome !== 'open') socket = null;
  }
  socket?.close();
}

test('seeded garbage to every route and message is refused clearly, and memory stays flat', async () => {
  const [visitor, players] = [await guest('Noise'), await duel()];
  const retained = [];
  for (let seed = 1; seed <= 12; seed++) {
    await garbageToRoutes(seed, visitor);
    await garbageToRequests(seed, players);
    await garbageFrames(seed, visitor);
    await expectNeighboursPlayOn();
    retained.push(await retainedBytes());
  }
  // The first rounds compile code and fill caches. Each later one sends over 2,000 pieces of garbage.
  expect(retained.at(-1) - retained[5]).toBeLessThan(2 * MEGABYTE);
});
