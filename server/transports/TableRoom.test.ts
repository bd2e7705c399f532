import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { WAITS } from '../../common/limits.ts';
import { CLOSE_CODES } from '../../common/wire.ts';
import { useServer } from '../testing/harness.ts';
import { seedFor } from '../testing/seeds.ts';

const server = useServer();
const joinStatus = async (visitor, code, body = {}) =>
  (await visitor.api(`/api/tables/${code}/join`, body)).status;

describe('seats', () => {
  test('of 50 who race for one seat, one sits and the rest may watch', async () => {
    const mina = await (await server.guest('Mina')).open();
    const racers = await Promise.all(Array.from({ length: 50 }, () => server.guest('Racer')));
    const statuses = await Promise.all(racers.map((racer) => joinStatus(racer, mina.code)));
    expect(statuses.toSorted()).toEqual([200, ...Array(49).fill(409)]);

    const loser = await racers[statuses.indexOf(409)].join(mina.code, { watch: true });
    expect([loser.seat, loser.state.spectators]).toEqual([-1, 1]);
    expect([await loser.ask('ready'), await loser.ask('surrender')]).toEqual([
      'not_seated',
      'not_seated',
    ]);
    await loser.room.leave();
    expect((await mina.catchUp()).spectators).toBe(0);
  });

  test('joining again gives the seat back, and tells the old connection why it ends', async () => {
    const { mina, joon, code } = await server.duel();
    const before = mina.state;
    const again = await mina.otherTab().join(code, { watch: true });
    await expect.poll(() => mina.closeCode).toBe(CLOSE_CODES.replaced);
    expect([await again.catchUp(), await joon.catchUp()]).toEqual([before, before]);
  });

  test('a tab can ask not to take over from another', async () => {
    const { mina, code } = await server.table();
    await mina.join(code, { tab: 'first' });
    expect(
      await mina.api(`/api/tables/${code}/join`, { tab: 'second', takeOver: false }),
    ).toMatchObject({
      status: 409,
      body: { code: 'open_elsewhere' },
    });
    expect(await joinStatus(mina, code, { tab: 'first', takeOver: false })).toBe(200);
  });

  test('a player who keeps a ready opponent waiting loses the seat after a visible wait', async () => {
    const { mina, joon } = await server.table();
    await server.advance(5 * WAITS.readyMs);
    await mina.ask('ready');
    expect((await joon.catchUp()).players[1].waitMs).toBe(WAITS.readyMs);
    await server.advance(WAITS.readyMs);
    expect(await joon.catchUp()).toMatchObject({
      spectators: 1,
      players: [{ id: mina.id }, { id: '' }],
    });
  });

  test('a match does not start while a ready player is away, and starts when they return', async () => {
    const { mina, joon } = await server.table();
    await mina.ask('ready');
    await server.drop(mina);
    await joon.ask('ready');
    await server.advance(WAITS.emptyMs - 1);
    expect((await joon.catchUp()).phase).toBe('waiting');
    await mina.join();
    expect((await joon.catchUp()).phase).toBe('playing');
  });

  test('a waiting table lasts 10 minutes without its host', async () => {
    const mina = await (await server.guest('Mina')).open();
    await server.drop(mina);
    await server.advance(WAITS.emptyMs - 1);
    await mina.join();
    await server.drop(mina);
    await server.advance(WAITS.emptyMs);
    expect(await joinStatus(mina, mina.code)).toBe(404);
  });

  test('a table closes when its last player leaves', async () => {
    const mina = await (await server.guest('Mina')).open({ opponent: 'house' });
    await mina.room.leave();
    await server.advance(0);
    expect(await joinStatus(mina, mina.code)).toBe(404);
  });
});

describe('the host of a private table', () => {
  test('can choose a longer clock, which asks everyone to get ready again', async () => {
    const { mina, joon } = await server.table({ visibility: 'private', clockFactor: 2 });
    await joon.ask('ready');
    expect(await joon.ask('setClock', { clockFactor: 4 })).toBe('not_host');
    expect(await mina.ask('setClock', { clockFactor: 3 })).toBe('bad_input');
    expect(await mina.ask('setClock', { clockFactor: 4 })).toBe('ok');
    expect(mina.state).toMatchObject({
      hostId: mina.id,
      clockFactor: 4,
      players: [{}, { ready: false }],
    });

    await joon.ask('ready');
    await mina.ask('ready');
    expect(Math.floor(mina.state.clockMs / 30_000)).toBe(4);
    expect(await mina.ask('setClock', { clockFactor: 1 })).toBe('already_playing');
  });

  test('can remove a spectator, and the seats stay as they are', async () => {
    const { mina, joon, code } = await server.table({ visibility: 'private' });
    const noor = await (await server.guest('Noor')).join(code, { watch: true });
    expect(await mina.ask('remove', { playerId: noor.id })).toBe('ok');
    await expect.poll(() => noor.closeCode).toBe(CLOSE_CODES.removed);
    expect(await joinStatus(noor, code, { watch: true })).toBe(403);
    expect(mina.state.players.map(({ id }) => id)).toEqual([mina.id, joon.id]);
  });

  test('can remove someone before the start, who cannot come back', async () => {
    const { mina, joon, code } = await server.table({ visibility: 'private' });
    expect(await joon.ask('remove', { playerId: mina.id })).toBe('not_host');
    expect(await mina.ask('remove', { playerId: mina.id })).toBe('no_such_player');
    expect(await mina.ask('remove', { playerId: joon.id })).toBe('ok');
    await expect.poll(() => joon.closeCode).toBe(CLOSE_CODES.removed);

    await server.restart();
    expect([await joinStatus(joon, code), await joinStatus(joon, code, { watch: true })]).toEqual([
      403, 403,
    ]);
    const noor = await (await server.guest('Noor')).join(code);
    await mina.join();
    await Promise.all([mina.ask('ready'), noor.ask('ready')]);
    expect(await mina.ask('remove', { playerId: noor.id })).toBe('already_playing');
  });

  test('has no such powers at a public table', async () => {
    const { mina, joon } = await server.table();
    expect([
      await mina.ask('remove', { playerId: joon.id }),
      await mina.ask('setClock', { clockFactor: 2 }),
    ]).toEqual(['not_host', 'not_host']);
    expect((await mina.api('/api/tables', { game: 'roulette', clockFactor: 2 })).status).toBe(400);
  });
});

describe('giving up', () => {
  test('a player can surrender on either turn', async () => {
    const { mina, joon } = await server.duel({ seed: seedFor('') });
    expect(await joon.ask('surrender')).toBe('ok');
    expect(await mina.catchUp()).toMatchObject({
      phase: 'over',
      winners: [0],
      ending: 'surrender',
    });
    expect(await mina.ask('surrender')).toBe('not_playing');
  });

  test('leaving forfeits at once, and frees the seat for someone new', async () => {
    const { mina, joon, code } = await server.duel();
    await mina.room.leave();
    expect(await joon.catchUp()).toMatchObject({ phase: 'over', winners: [1], ending: 'left' });

    const noor = await (await server.guest('Noor')).join(code);
    expect(noor.state).toMatchObject({
      phase: 'waiting',
      players: [{ name: 'Noor', hp: 5 }, { name: 'Joon' }],
    });
  });

  test('a drop shows a 60 s countdown, then forfeits', async () => {
    const { mina, joon } = await server.duel({ seed: seedFor('') });
    await server.drop(joon);
    expect((await mina.catchUp()).players[1]).toMatchObject({ connected: false, waitMs: 60_000 });
    await server.advance(59_999);
    expect((await mina.catchUp()).phase).toBe('playing');
    await server.advance(1);
    expect(await mina.catchUp()).toMatchObject({ phase: 'over', winners: [0], ending: 'dropped' });
  });

  test('a turn clock cannot end the match before that countdown does', async () => {
    const { mina, joon } = await server.duel({ seed: seedFor('BB') });
    await server.advance(mina.state.clockMs - 1000);
    await server.drop(mina);
    await server.advance(1000);
    await joon.ask('aim', { target: 'enemy' });
    await joon.ask('fire', { turn: 2 });
    await server.advance(44_000);
    await mina.join();
    expect(mina.state).toMatchObject({
      phase: 'playing',
      activeSeat: 0,
      players: [{ waitMs: 0 }, {}],
    });

    // Dropping again on that turn does not reset the countdown.
    await server.drop(mina);
    expect((await joon.catchUp()).players[0].waitMs).toBe(15_000);
    await server.advance(15_000);
    expect(await joon.catchUp()).toMatchObject({ winners: [1], ending: 'dropped' });
  });

  test('while every player is cut off, no clock runs', async () => {
    const { mina, joon, code } = await server.duel();
    const ada = await server.spectator(code);
    const { clockMs } = mina.state;
    await server.drop(mina);
    await server.drop(joon);
    await server.advance(WAITS.emptyMs - 1);
    await mina.join();
    expect(mina.state).toMatchObject({
      step: 1,
      clockMs,
      players: [{ waitMs: 0 }, { waitMs: 60_000 }],
    });

    await server.drop(mina);
    await server.advance(WAITS.emptyMs);
    expect(await ada.catchUp()).toMatchObject({ phase: 'over', winners: [], ending: 'abandoned' });
  });
});

describe('ready', () => {
  test('the seed is committed to before anyone is ready, and a rematch needs both', async () => {
    const seed = seedFor('');
    const hash = createHash('sha256').update(Buffer.from(seed, 'hex')).digest('hex');
    const { mina, joon } = await server.table({ seed });
    expect(mina.state).toMatchObject({ seedHash: '', nextSeedHash: hash });
    await mina.ask('ready');
    await joon.ask('ready');
    const first = joon.state;
    expect(first.seedHash).toBe(hash);
    expect(await joon.ask('ready')).toBe('already_playing');

    await joon.ask('surrender');
    await joon.ask('ready');
    expect(joon.state).toMatchObject({ phase: 'over', matchId: first.matchId });
    await mina.ask('ready');
    expect(mina.state).toMatchObject({
      phase: 'playing',
      seedHash: first.nextSeedHash,
      winners: [],
      turn: 1,
    });
    expect(mina.state.matchId).not.toBe(first.matchId);
  });

  test("either player's nonce changes the draws", async () => {
    const openings = new Set();
    for (const nonces of [
      ['a', 'b'],
      ['c', 'b'],
      ['a', 'c'],
    ]) {
      const { mina, joon } = await server.table({ seed: seedFor('') });
      await mina.ask('ready', { nonce: nonces[0] });
      await joon.ask('ready', { nonce: nonces[1] });
      openings.add(joon.state.events);
    }
    expect(openings.size).toBe(3);
  });
});

describe('chat', () => {
  test('a line reaches everyone at the table, under the name of its real sender', async () => {
    const { mina, joon, code } = await server.duel();
    const ada = await server.spectator(code);
    const elsewhere = await (await server.guest('Noor')).open();
    const text = '👨‍👩‍👧‍👦'.repeat(200);
    await joon.ask('chat', { text, name: 'Mina' });
    await ada.ask('chat', { text: '<b>hi</b>' });

    const lines = [
      { name: 'Joon', seat: 1, text },
      { name: 'Ada', seat: -1, text: '<b>hi</b>' },
    ];
    await Promise.all([mina.catchUp(), elsewhere.catchUp()]);
    expect(mina.received('chat')).toMatchObject(lines);
    expect(await mina.ask('chatHistory')).toMatchObject({ lines });
    expect(elsewhere.messages).toEqual([]);
  });

  test('blank and overlong lines are refused', async () => {
    const { mina } = await server.table();
    expect(await mina.ask('chat', { text: ' \u200b' })).toBe('blank_chat');
    expect(await mina.ask('chat', { text: 'a'.repeat(201) })).toBe('long_chat');
    expect(mina.messages).toEqual([]);
  });
});

test('an unknown message is ignored, and an unknown request is rejected', async () => {
  const { mina } = await server.table();
  mina.room.send('x'.repeat(100));
  expect(await mina.ask('x'.repeat(100))).toBe('no_handler');
  expect(await mina.ask('ready')).toBe('ok');
});

test('surrenders that share a commit are each stored with their own seat', async () => {
  const duels = [
    await server.duel(),
    await server.duel(),
    await server.duel(),
    await server.duel(),
  ];
  const losers = duels.map(({ mina, joon }, index) => (index % 2 === 0 ? mina : joon));
  await Promise.all(losers.map((loser) => loser.ask('surrender')));
  for (const { state, seat } of losers) {
    const { steps } = (await server.api(`/api/matches/${state.matchId}`)).body;
    expect(steps.at(-1).move).toEqual({ type: 'forfeit', cause: 'surrender', seat });
  }
});
