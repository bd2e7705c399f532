// Seeded nonsense for every route and message, and raw ways to deliver it to a test's own server.
import { once } from 'node:events';
import { connect } from 'node:net';
import fc from 'fast-check';
import { WebSocket } from 'ws';

export const ROUTES = [
  'GET /healthz',
  'GET /api/server',
  'POST /api/guests',
  'GET /api/me',
  'PATCH /api/me',
  'GET /api/me/tables',
  'POST /api/accounts',
  'POST /api/sessions',
  'PUT /api/me/password',
  'POST /api/queue',
  'DELETE /api/queue',
  'GET /api/rankings/*',
  'GET /api/players/*',
  'GET /api/players/*/matches?page=*',
  'GET /api/lobby?game=*',
  'GET /api/lobby/events?game=*',
  'POST /api/tables',
  'GET /api/tables/*',
  'POST /api/tables/*/join',
  'POST /api/tables/*/leave',
  'GET /api/matches/*',
  'GET /api/matches/*/review',
  'GET /api/*',
  'GET /assets/*',
  'POST /matchmake/create/*',
];

export const REQUESTS = [
  'ready',
  'unready',
  'matchLog',
  'aim',
  'useItem',
  'fire',
  'chat',
  'chatHistory',
  'setClock',
  'setStrength',
  'remove',
  'surrender',
  'skip',
];

const FIELDS = [
  'name',
  'bot',
  'game',
  'visibility',
  'opponent',
  'watch',
  'tab',
  'takeOver',
  'nonce',
  'target',
  'slot',
  'turn',
  'text',
  'password',
  'newPassword',
  'device',
  'avatar',
  'clockFactor',
  'playerId',
  'constructor',
];

const oddValue = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.string({ unit: 'binary' }),
  fc.constantFrom('\ud83d', '\0', 'x'.repeat(5000), -1, 2 ** 53, 1e308, [[[[]]]]),
);
const payload = fc.oneof(
  oddValue,
  fc.dictionary(fc.constantFrom(...FIELDS), oddValue, { maxKeys: 3, noNullPrototype: true }),
);
const bytes = fc.uint8Array({ maxLength: 60, size: 'max' }).map((values) => Buffer.from(values));
const segment = fc.oneof(
  fc.webSegment().map((text) => `x${text}`),
  fc.constantFrom('%', '%00', '%ff', '__proto__', '..%2f..%2f'),
);
const body = fc.oneof(
  payload.map((value) => JSON.stringify(value)),
  bytes,
);

export const payloads = (seed, numRuns) => fc.sample(payload, { seed, numRuns });
export const httpGarbage = (seed, numRuns) =>
  fc.sample(fc.record({ segment, body, isSignedIn: fc.boolean() }), { seed, numRuns });

/** Random bytes behind each frame code that Colyseus knows, and some that it does not. */
export function frames(seed, numRuns) {
  const frame = fc.tuple(
    fc.integer({ min: 9, max: 23 }).filter((code) => code !== 12),
    bytes,
  );
  return fc
    .sample(frame, { seed, numRuns })
    .map(([code, rest]) => Buffer.concat([Buffer.of(code), rest]));
}

/** A chat request of 30 lists, each holding the one before it twice, to be read as one pattern's text. */
export function unfoldingFrame() {
  const id = (number) => number.toString(16).padStart(8, '0');
  let list = `d669${id(0)}91a161`;
  for (let level = 1; level <= 30; level++) list = `d669${id(level)}92${list}d670${id(level - 1)}`;
  return Buffer.from(`1501a463686174d4780091${list}`, 'hex');
}

/** Sends bytes as they are, and resolves with the status of the answer. */
export async function rawStatus(port, requestLine, ...headers) {
  const socket = connect({ host: '127.0.0.1', port });
  socket.write(`${requestLine} HTTP/1.1\r\n${headers.join('\r\n')}\r\n\r\n`);
  const [answer] = await once(socket, 'data');
  socket.destroy();
  return Number(answer.toString().split(' ')[1]);
}

/** A socket that has joined as a spectator, with no SDK to keep it well-behaved. */
export async function rawSpectator(visitor, code) {
  const { body: answer } = await visitor.api(`/api/tables/${code}/join`, { watch: true });
  const { processId, roomId, sessionId } = answer.reservation;
  const socket = new WebSocket(`${visitor.url}/${processId}/${roomId}?sessionId=${sessionId}`);
  socket.on('error', () => {});
  socket.closed = new Promise((resolve) => socket.on('close', resolve));
  await once(socket, 'message');
  socket.send(Buffer.of(10));
  await once(socket, 'message');
  return socket;
}

/** Sends a frame, and resolves with the close code, or with `open` if the server still answers a ping. */
export function outcomeOf(socket, frame) {
  const answered = new Promise((resolve) => socket.once('pong', () => resolve('open')));
  socket.send(frame);
  socket.ping();
  return Promise.race([answered, socket.closed]);
}
