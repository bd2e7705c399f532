import { expect, test } from 'vitest';
import { QUEUE, WAITS } from '../../common/limits.ts';
import { CLOSE_CODES } from '../../common/wire.ts';
import { useServer } from '../testing/harness.ts';
import { admitted, lineUp, sitReady } from '../testing/standoff.ts';

const server = useServer();
const guests = (count) =>
  Promise.all(Array.from({ length: count }, (_, at) => server.guest(`Guest ${at}`)));
const lineOf = async (player) => (await player.api('/api/queue')).body;
const cancel = (player) => player.api('/api/queue', undefined, 'DELETE');
const namesAt = ({ players }) => players.map(({ name }) => name);
const tableOf = async ({ body }) => (await server.api(`/api/tables/${body.code}`)).body;

test('eight start at once, and a ninth waits for the next table', async () => {
  const players = await guests(9);
  const requests = await lineUp(server, players.slice(0, 7));
  const eighth = await players[7].seek(undefined, 'standoff');
  expect((await tableOf(eighth)).players).toHaveLength(8);
  await Promise.all(requests);
  const [ninth] = await lineUp(server, players.slice(8));
  expect(await lineOf(players[8])).toEqual({ waiting: 1, startsInMs: null, houseSeats: 0 });
  await server.advance(QUEUE.holdMs);
  expect((await ninth).status).toBe(202);
});

test.each([
  [2300, 7700],
  [9000, 5000],
  [19_000, 5000],
])(
  'a second player after %i ms starts it %i ms later, and a third delays nothing',
  async (afterMs, startsInMs) => {
    const [first, second, third] = await guests(3);
    const requests = await lineUp(server, [first]);
    await server.advance(afterMs);
    requests.push(...(await lineUp(server, [second])));
    expect(await lineOf(first)).toEqual({ waiting: 2, startsInMs, houseSeats: 0 });
    await server.advance(startsInMs - 1);
    requests.push(...(await lineUp(server, [third])));
    expect(await lineOf(second)).toMatchObject({ waiting: 3, startsInMs: 1 });
    await server.advance(1);
    const [admission] = await Promise.all(requests);
    expect(await tableOf(admission)).toMatchObject({ seats: 3 });
  },
);

test('the start is called off when the second player cancels', async () => {
  const [mina, joon] = await guests(2);
  const [request] = await lineUp(server, [mina, joon]);
  await cancel(joon);
  expect([await lineOf(mina), await lineOf(joon)]).toMatchObject([
    { waiting: 1, startsInMs: null },
    { waiting: 0 },
  ]);
  await server.advance(QUEUE.holdMs);
  expect((await request).status).toBe(202);
});

test('the house fills up to four for whoever asks, gives way to people, and outlasts a hand-over', async () => {
  const [mina, joon, ada] = await guests(3);
  const before = await lineUp(server, [mina, joon]);
  expect((await joon.api('/api/queue/house', {})).body).toMatchObject({ houseSeats: 2 });
  before.push(...(await lineUp(server, [ada])));
  await server.advance(QUEUE.startAfterMs - 1);
  server.running.matchmaker.handOver();
  expect((await Promise.all(before)).map(({ status }) => status)).toEqual([202, 202, 202]);

  // The start is overdue by now, and must not leave out whoever asks again last.
  await server.advance(1000);
  const after = await lineUp(server, [mina, joon, ada]);
  expect(await lineOf(mina)).toEqual({ waiting: 3, startsInMs: QUEUE.lastCallMs, houseSeats: 1 });
  await server.advance(QUEUE.lastCallMs);
  await sitReady([mina, joon, ada], await Promise.all(after));
  expect(await mina.catchUp()).toMatchObject({ phase: 'playing', quick: true, rated: false });
  expect(namesAt(mina.state)).toEqual(['Guest 0', 'Guest 1', 'Guest 2', 'The House 4']);
});

test('Flip Card still waits for four, and has no seat to ask the house for', async () => {
  const players = await guests(3);
  expect((await players[0].api('/api/queue/house', {})).body.code).toBe('bad_input');
  const requests = players.map((player) => player.seek(undefined, 'flip'));
  await expect
    .poll(() => lineOf(players[0]))
    .toEqual({ waiting: 3, startsInMs: null, houseSeats: 0 });
  expect((await players[0].api('/api/queue/house', {})).body.code).toBe('bad_input');
  await server.advance(QUEUE.holdMs);
  expect((await Promise.all(requests)).map(({ status }) => status)).toEqual([202, 202, 202]);
});

test('the match starts without those who never came or never got ready, and frees them', async () => {
  const players = await guests(5);
  const [absent, mina, unready, joon, last] = players;
  const admissions = await admitted(server, players);
  await sitReady([mina, joon], [admissions[1], admissions[3]]);
  await unready.connect(admissions[2]);
  await server.advance(WAITS.noShowMs);
  expect(await mina.catchUp()).toMatchObject({ phase: 'playing', spectators: 1 });
  expect(namesAt(mina.state)).toEqual(['Guest 1', 'Guest 3']);
  for (const player of [absent, unready, last])
    expect((await player.api('/api/me/tables')).body.tables).toEqual([]);
});

test('the match starts at once when the one who is missing cancels', async () => {
  const [mina, joon, ada] = await guests(3);
  await sitReady([mina, joon], await admitted(server, [mina, joon, ada]));
  await cancel(ada);
  expect(await mina.catchUp()).toMatchObject({ phase: 'playing', players: [{}, {}] });
  expect((await ada.api('/api/me/tables')).body.tables).toEqual([]);
});

test('one player and the house are not enough', async () => {
  const [mina, joon] = await guests(2);
  await sitReady([mina], await admitted(server, [mina, joon], { withHouse: true }));
  await server.advance(WAITS.noShowMs);
  await expect.poll(() => mina.closeCode).toBe(CLOSE_CODES.noShow);
});
