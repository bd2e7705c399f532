import { once } from 'node:events';
import { connect } from 'node:net';
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { SIZES } from '../common/limits.ts';
import { JsonVisitor } from './testing/JsonVisitor.ts';
import { ServerProcess } from './testing/ServerProcess.ts';
import { callApi, Visitor } from './testing/Visitor.ts';

const MAX_TABLES = 40;
/** The longest grapheme that is allowed, in characters that take three bytes each. */
const HEAVY_GRAPHEME = `가${'\u20d7'.repeat(SIZES.unitsPerGrapheme - 1)}`;

let server = null;
/** More guests than a table or a party holds. */
let crowd = [];

const times = (count, action) =>
  Promise.all(Array.from({ length: count }, (_, index) => action(index)));
const letters = (count) => 'a'.repeat(count);
const outcome = ({ status, body }) => (status === 200 ? 'ok' : `${status} ${body.code}`);
const post = async (visitor, path, body = {}) => outcome(await visitor.api(`/api/${path}`, body));
const guest = () => JsonVisitor.signIn(server.url, 'Guest');

function tally(outcomes) {
  const counts = {};
  for (const one of outcomes) counts[one] = (counts[one] ?? 0) + 1;
  return counts;
}

async function newParty(host, settings = {}) {
  return `parties/${(await host.api('/api/parties', settings)).body.code}`;
}

/** The players of a started match, the one to move first. */
async function started(game, seats = 2) {
  const players = await times(seats, guest);
  const { code } = await players[0].open({ game });
  for (const player of players.slice(1)) await player.join(code);
  for (const player of players) await player.ask('ready');
  for (const player of players) await player.until(() => player.latest.state.phase === 'playing');
  return players.sort((one, other) => other.latest.toMove - one.latest.toMove);
}

/** Sends the requests without waiting for their replies, and counts the outcomes. */
async function askAtOnce(player, count, requestOf) {
  const from = player.frames.length;
  for (let id = 0; id < count; id++) player.socket.send(JSON.stringify({ id, ...requestOf(id) }));
  const replies = () => player.frames.slice(from).filter(({ type }) => type === 'reply');
  await expect.poll(() => replies().length, { timeout: 60_000, interval: 50 }).toBe(count);
  return tally(replies().map(({ code = 'ok' }) => code));
}

beforeAll(async () => {
  // Rates are off, since they would refuse much of this before it reached a size.
  const flags = ['--no-rate-limits', '--trust-proxy', '1', '--max-tables', `${MAX_TABLES}`];
  const runner = [process.execPath, '--max-old-space-size=256'];
  server = await ServerProcess.serve(flags, { runner });
  crowd = await times(SIZES.membersPerParty + 1, guest);
});

afterEach(async () => {
  expect((await callApi(server.url, '/healthz')).status).toBe(200);
  expect(server.stderr).toBe('');
  expect(server.stdout).not.toMatch(/"level":(50|"error")/);
});

afterAll(() => server.stop('SIGKILL'));

test('fields of a request body', async () => {
  const host = await guest();
  const party = await newParty(host);
  const { code } = await host.open();
  const marks = (count) => `a${'\u0301'.repeat(count * SIZES.unitsPerGrapheme + 1)}`;
  const rows = [
    ['guests', { name: ' ' }, '400 blank_name'],
    ['guests', { name: letters(SIZES.nameGraphemes + 1) }, '400 long_name'],
    ['guests', { name: marks(SIZES.nameGraphemes) }, '400 long_name'],
    ['guests', { name: letters(SIZES.bodyBytes) }, '413 too_large'],
    [
      'accounts',
      { name: 'Mina', password: letters(SIZES.shortestPassword - 1) },
      '400 bad_password',
    ],
    [
      'accounts',
      { name: 'Mina', password: letters(SIZES.longestPassword + 1) },
      '400 bad_password',
    ],
    [`tables/${code}/join`, { tab: letters(65) }, '400 bad_input'],
    [
      'tables',
      { game: 'roulette', visibility: 'private', options: { hearts: 9 } },
      '400 bad_input',
    ],
    ['tables', { game: 'standoff', options: { hearts: 7 } }, '400 bad_input'],
    [
      'holdings/defense/draw',
      { requestId: letters(SIZES.requestIdCharacters + 1) },
      '400 bad_input',
    ],
    ['parties', { name: letters(SIZES.partyNameGraphemes + 1) }, '400 long_party_name'],
    ['parties', { format: 'swiss', rounds: SIZES.roundsPerSwiss + 1 }, '400 bad_input'],
    ['parties', { format: 'swiss', bestOf: SIZES.bestOf + 2 }, '400 bad_input'],
    [`${party}/chat`, { text: ' ' }, '400 blank_chat'],
    [`${party}/chat`, { text: letters(SIZES.chatGraphemes + 1) }, '400 long_chat'],
    [`${party}/chat`, { text: marks(SIZES.chatGraphemes) }, '400 long_chat'],
  ];
  for (const [path, body, refusal] of rows)
    expect(await post(host, path, body), `${path} ${Object.keys(body)}`).toBe(refusal);
});

test('a body that is larger than the heap, and does not give its length', async () => {
  const socket = connect(server.port, '127.0.0.1').setEncoding('utf8');
  onTestFinished(() => socket.destroy());
  const answered = once(socket, 'data');
  socket.write('POST /api/guests HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\n');
  const mebibyte = Buffer.from(`100000\r\n${letters(2 ** 20)}\r\n`);
  for (let sent = 0; sent < 300; sent++) if (!socket.write(mebibyte)) await once(socket, 'drain');
  socket.write('0\r\n\r\n');
  expect((await answered)[0]).toMatch(/^HTTP\/1.1 413/);
});

test('requests on one connection that wait for no answer', async () => {
  const socket = connect(server.port, '127.0.0.1').on('error', () => {});
  const closed = new Promise((resolve) => socket.resume().on('close', resolve));
  // Parsed, these would take more than the heap.
  socket.write('GET /api/nothing HTTP/1.1\r\nHost: a\r\n\r\n'.repeat(500_000));
  await closed;
});

test('fields and frames, on both sockets', async () => {
  const json = await (await guest()).open();
  const sdk = await (await Visitor.signIn(server.url, 'Guest')).join(json.code);
  for (const player of [json, sdk]) {
    expect(await player.ask('chat', { text: ' ' })).toBe('blank_chat');
    expect(await player.ask('chat', { text: letters(SIZES.chatGraphemes + 1) })).toBe('long_chat');
    expect(await player.ask('ready', { nonce: letters(SIZES.nonceCharacters + 1) })).toBe(
      'bad_input',
    );
  }
  const longId = JSON.stringify({ id: letters(65), type: 'ready' });
  expect(await json.sendRaw(longId)).toMatchObject({ id: null, code: 'bad_input' });

  json.socket.send(letters(SIZES.frameBytes + 1));
  expect(await json.closed).toBe(1009);
  sdk.room.send('chat', { text: letters(SIZES.frameBytes) });
  await expect.poll(() => sdk.closeCode).toBe(1009);
  (await sdk.join()).room.send(letters(256));
  await expect.poll(() => sdk.closeCode).toBe(1002);
});

test('a socket that reads nothing', async () => {
  const [deaf, other] = await started('monorail');
  const text = HEAVY_GRAPHEME.repeat(SIZES.chatGraphemes);
  for (let line = 0; line < SIZES.chatHistoryLines; line++) await deaf.ask('chat', { text });
  deaf.socket.pause();
  // The answers would take more than the heap. The requests also keep the heartbeat from dropping it.
  const asking = setInterval(() => deaf.socket.send('{"id":1,"type":"chatHistory"}'), 5);
  onTestFinished(() => clearInterval(asking));
  await other.until(() => !other.latest.state.players[deaf.latest.seat].connected);
});

test('changes of aim, tiles, and moves of a run', async () => {
  const [shooter] = await started('roulette');
  const aim = (id) => ({ type: 'aim', payload: { target: id % 2 ? 'self' : 'enemy' } });
  expect((await askAtOnce(shooter, 205, aim)).too_many_aims).toBeGreaterThan(0);

  const [builder] = await started('monorail');
  const tiles = [{ x: 25, y: 0, track: 'ew' }];
  expect(await builder.ask('lay', { turn: 1, tiles })).toBe('bad_input');

  const [defender] = await started('defense', 1);
  const speed = (id) => ({ type: 'setSpeed', payload: { speed: 2 - (id % 2) } });
  expect(await askAtOnce(defender, 3001, speed)).toEqual({ ok: 3000, too_many_moves: 1 });
});

test('seats of a player, and spectators of a table', async () => {
  const host = await guest();
  const opened = await times(SIZES.tablesPerPlayer + 1, () =>
    post(host, 'tables', { game: 'flip' }),
  );
  expect(tally(opened)).toEqual({ ok: SIZES.tablesPerPlayer, '429 too_many_tables': 1 });

  const { code } = await (await guest()).open();
  const watch = { watch: true, protocol: 'json' };
  const sockets = await times(SIZES.spectatorsPerTable, async (at) => {
    const { body } = await crowd[at].api(`/api/tables/${code}/join`, watch);
    const socket = new WebSocket(server.url + body.socket);
    await once(socket, 'message');
    return socket;
  });
  expect(await post(host, `tables/${code}/join`, watch)).toBe('409 too_many_spectators');
  for (const socket of sockets) socket.terminate();
});

test('parties of a player, and members of a party and a league', async () => {
  const host = await guest();
  const joinAll = async (party, count) =>
    tally(await times(count, (at) => post(crowd[at], `${party}/join`)));
  expect(
    await joinAll(await newParty(host, { playing: false }), SIZES.membersPerParty + 1),
  ).toEqual({
    ok: SIZES.membersPerParty,
    '409 party_full': 1,
  });
  expect(await joinAll(await newParty(host, { format: 'league' }), SIZES.membersPerLeague)).toEqual(
    {
      ok: SIZES.membersPerLeague - 1,
      '409 league_full': 1,
    },
  );
  expect(tally(await times(SIZES.partiesPerPlayer - 1, () => post(host, 'parties')))).toEqual({
    ok: SIZES.partiesPerPlayer - 2,
    '429 too_many_parties': 1,
  });
});

test('rounds of a party', async () => {
  const host = await guest();
  const party = await newParty(host, { game: 'defense' });
  for (let round = 1; round <= SIZES.roundsPerParty; round++) {
    expect(await post(host, `${party}/rounds`, { round })).toBe('ok');
    await post(host, `${party}/rounds/end`, { round });
    await post(host, `${party}/join`);
  }
  const round = SIZES.roundsPerParty + 1;
  expect(await post(host, `${party}/rounds`, { round })).toBe('409 too_many_rounds');
});

test('streams of a party', async () => {
  const party = await newParty(await guest());
  const statuses = await times(SIZES.streamsPerParty + 1, async () => {
    const socket = connect(server.port, '127.0.0.1').setEncoding('utf8');
    onTestFinished(() => socket.destroy());
    socket.write(`GET /api/${party}/events HTTP/1.1\r\nHost: a\r\n\r\n`);
    return (await once(socket, 'data'))[0].match(/(?<=HTTP\/1.1 )\d+|Retry-After/g).join(' ');
  });
  expect(tally(statuses)).toEqual({ 200: SIZES.streamsPerParty, '429 Retry-After': 1 });
});

test('a stream that reads nothing, of a member who is sent the chat with each return', async () => {
  const [host, member] = await times(2, guest);
  const party = await newParty(host);
  const text = HEAVY_GRAPHEME.repeat(SIZES.chatGraphemes);
  await times(SIZES.chatHistoryLines, () => post(host, `${party}/chat`, { text }));
  const socket = connect(server.port, '127.0.0.1').on('error', () => {});
  onTestFinished(() => socket.destroy());
  socket.write(
    `GET /api/${party}/events HTTP/1.1\r\nHost: a\r\nChambers-Token: ${member.session.token}\r\n\r\n`,
  );
  let changes = 0;
  async function isDropped() {
    await post(member, `${party}/${changes++ % 2 ? 'leave' : 'join'}`);
    // Only a write tells a socket that does not read that it has been dropped.
    socket.write('\r\n');
    return socket.destroyed;
  }
  await expect.poll(isDropped, { timeout: 60_000, interval: 40 }).toBe(true);
});

test('tables of a process, after which a match still goes on', async () => {
  const [mover] = await started('roulette');
  const opened = await times(MAX_TABLES, (at) => post(crowd[at], 'tables', { game: 'flip' }));
  expect(Object.keys(tally(opened)).sort()).toEqual(['503 server_full', 'ok']);
  const { type, payload } = mover.latest.legal[0];
  expect(await mover.ask(type, payload)).toBe('ok');
});

// This comes last, since the server goes on hashing for a long time.
test('passwords that wait to be hashed', async () => {
  const signUp = async (at) => {
    const body = { name: `Account ${at}`, password: 'long enough' };
    const answer = outcome(await callApi(server.url, '/api/accounts', { body }));
    return answer === 'ok' ? Promise.reject(new Error('not refused')) : answer;
  };
  const answers = Array.from({ length: 2 * SIZES.waitingHashesPerAddress }, (_, at) => signUp(at));
  expect(await Promise.any(answers)).toBe('429 rate_limited');
});
