import { once } from 'node:events';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { GAME_NAMES, GAMES } from '../../common/games/index.ts';
import { FLOOD, SIZES, WAITS } from '../../common/limits.ts';
import { layoutOf } from '../../common/tableState.ts';
import { useServer } from '../testing/harness.ts';
import { JsonVisitor } from '../testing/JsonVisitor.ts';

const server = useServer();
const bot = (name = 'Robo') => JsonVisitor.signIn(server.url, name);

/** The SDK's state, with each JSON string parsed. */
function parsed(fields, state) {
  const convert = (field, value) => {
    if (field.kind === 'json') return JSON.parse(value || 'null');
    if (field.kind === 'list') return value.map((entry) => convert(field.of, entry));
    return field.kind === 'object' ? parsed(field.fields, value) : value;
  };
  return Object.fromEntries(
    Object.entries(fields).map(([name, field]) => [name, convert(field, state[name])]),
  );
}

async function statusOf(path) {
  const socket = new WebSocket(server.url + path).on('error', () => {});
  return (await once(socket, 'unexpected-response'))[1].statusCode;
}

test.each(GAME_NAMES)(
  '%s has the same state as on the SDK, and legal moves that work',
  async (game) => {
    const robo = await bot();
    const { firstAction } = GAMES[game].inventory ?? {};
    if (firstAction)
      await robo.api(`/api/holdings/${game}/${firstAction.name}`, {
        ...firstAction.input,
        requestId: '1',
      });
    await robo.open({ game, opponent: 'house', strength: 'careless' });
    const watcher = await server.spectator(robo.code);
    await robo.ask('ready');
    const { fields } = layoutOf(GAMES[game]);
    const isListed = GAMES[game].rules.legalMoves !== undefined;

    for (let moves = 0; moves < 3 && (await robo.catchUp()).state.phase !== 'over'; ) {
      const { state, legal, toMove } = robo.latest;
      expect(state).toEqual(parsed(fields, await watcher.catchUp()));
      expect(legal && legal.length > 0).toBe(isListed ? toMove : null);
      moves += Number(toMove);
      const { type, payload } = legal?.at(-1) ?? {};
      if (!type) await server.advance(500);
      else if (GAMES[game].rules.kind === 'turns') expect(await robo.ask(type, payload)).toBe('ok');
      else {
        const asking = robo.ask(type, payload);
        await robo.catchUp().then(() => server.advance(100));
        expect(await asking).toBe('ok');
      }
    }
  },
);

test('a secret goes to its seat alone, a reply follows its state, and both outlive a restart', async () => {
  const robo = await (await bot()).open({ options: { items: ['search'] }, visibility: 'private' });
  const other = await (await bot('Other')).join(robo.code);
  const watcher = await (await bot('Ada')).join(robo.code, { watch: true });
  await robo.ask('ready');
  await other.ask('ready');
  const [mover, waiter] = other.latest.toMove ? [other, robo] : [robo, other];
  const search = (await mover.catchUp()).legal.find(({ type }) => type === 'useItem');
  expect(await waiter.ask(search.type, search.payload)).toBe('not_your_turn');
  await mover.ask(search.type, search.payload);
  const [state, reply] = mover.frames.slice(-2);
  expect([state.state.events[0].type, reply]).toEqual(['item', { type: 'reply', id: 2, ok: true }]);
  expect(state.secret).toEqual({ turn: 1, chamberIndex: 0, live: expect.any(Boolean) });
  for (const one of [waiter, watcher]) {
    expect(await one.catchUp()).toMatchObject({ state: state.state, secret: null, legal: [] });
    expect(JSON.stringify(one.frames)).not.toContain('"live":');
  }
  expect(watcher.latest.seat).toBe(-1);

  await server.restart();
  expect(await mover.closed).toBe(4001);
  expect((await mover.join()).latest.secret).toEqual(state.secret);
});

test('it shares a table and its chat with the SDK, and only 4000 gives up the seat', async () => {
  const mina = await (await server.guest('Mina')).open();
  const robo = await (await bot()).join(mina.code);
  await Promise.all([mina.ask('ready'), robo.ask('ready'), mina.ask('chat', { text: 'Hi' })]);
  await robo.catchUp();
  expect(robo.frames).toContainEqual({
    type: 'chat',
    payload: expect.objectContaining({ text: 'Hi' }),
  });
  expect(await robo.sendRaw('{"id":"h","type":"chatHistory"}')).toMatchObject({
    id: 'h',
    lines: [{ text: 'Hi' }],
  });

  const first = robo.closed;
  await robo.join();
  expect(await first).toBe(4100);
  robo.socket.close(1000);
  await expect.poll(() => mina.state.players[1].connected).toBe(false);
  expect(mina.state.phase).toBe('playing');
  (await robo.join()).socket.close(4000);
  await expect.poll(() => mina.state.ending).toBe('left');
});

test('a malformed frame is told what is wrong, and the socket stays open', async () => {
  const robo = await (await bot()).open();
  for (const [frame, id, message] of [
    ['ready', null, /not JSON/],
    ['[]', null, /expected object/],
    ['{"id":7}', 7, /^type: /],
    ['{"id":{},"type":"ready"}', null, /^id: /],
    ['{"id":8,"type":"fire","turn":1}', 8, /Unrecognized key: "turn"/],
    ['{"type":"dance"}', null, /no such request/],
    ['{"id":0,"type":"fire","payload":{"turn":"1"}}', 0, /^turn: /],
    [Buffer.from('{"type":"ready"}'), null, /not binary/],
  ])
    expect(await robo.sendRaw(frame)).toEqual({
      ...{ type: 'reply', id, ok: false, code: 'bad_input' },
      message: expect.stringMatching(message),
    });
  expect(await robo.ask('ready')).toBe('ok');
});

test('a path opens once and lapses, and a socket ends with its limits or its log-in', async () => {
  const robo = await (await bot()).open();
  const { body: unused } = await robo.api(`/api/tables/${robo.code}/join`, { protocol: 'json' });
  expect(Object.keys(unused)).toEqual(['code', 'socket']);
  await server.advance(WAITS.reservationMs);
  expect([await statusOf(robo.admission.socket), await statusOf(unused.socket)]).toEqual([
    404, 404,
  ]);

  robo.socket.send(' '.repeat(SIZES.frameBytes + 1));
  expect(await robo.closed).toBe(1009);
  await robo.join();
  for (let sent = 0; sent < 4 * FLOOD.framesPerSecond; sent++) robo.socket.send('{}');
  expect(await robo.closed).toBe(1008);
  await robo.join();
  await robo.api('/api/sessions/current', undefined, 'DELETE');
  expect(await robo.closed).toBe(4105);
});

test('the queue seats each bot by its own protocol', async () => {
  const [robo, other] = [await bot(), await bot('Other')];
  const [, { body }] = await Promise.all([
    robo.enter('/api/queue', { game: 'roulette' }),
    other.api('/api/queue', { game: 'roulette' }),
  ]);
  expect(robo.latest.state.quick).toBe(true);
  expect(body.reservation.roomId).toBe(robo.code);
});
