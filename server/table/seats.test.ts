import { describe, expect, test } from 'vitest';
import { SIZES, WAITS } from '../../common/limits.ts';
import { verifyRecord } from '../../common/record/verify.ts';
import { useServer } from '../testing/harness.ts';
import { seedFor } from '../testing/seeds.ts';

const server = useServer();
const recordOf = async ({ state }, view = '') =>
  (await server.api(`/api/matches/${state.matchId}${view}`)).body;

test('a shot with a target aims and fires as one move, in the record and the review too', async () => {
  const { mina } = await server.duel({ seed: seedFor('L') });
  expect(await mina.ask('fire', { turn: 1, target: 'both' })).toBe('bad_input');
  expect(await mina.ask('fire', { turn: 1, target: 'enemy' })).toBe('ok');
  expect(mina.state).toMatchObject({ step: 2, players: [{ hp: 5, aim: 'enemy' }, { hp: 4 }] });

  await mina.ask('surrender');
  verifyRecord(await recordOf(mina));
  expect((await recordOf(mina, '/review')).decisions[0].action).toBe('fireEnemy');
});

describe('unready', () => {
  test('takes a ready back, with its nonce and the other player’s countdown', async () => {
    const { mina, joon, code } = await server.table();
    await mina.ask('ready', { nonce: 'first' });
    expect(mina.state.players[1].waitMs).toBe(WAITS.readyMs);
    expect([await mina.ask('unready'), await mina.ask('unready')]).toEqual(['ok', 'ok']);
    expect(mina.state.players).toMatchObject([{ ready: false }, { waitMs: 0 }]);

    await joon.ask('ready');
    expect(joon.state.phase).toBe('waiting');
    await mina.ask('ready', { nonce: 'second' });
    expect(await mina.ask('unready')).toBe('already_playing');
    expect(await (await server.spectator(code)).ask('unready')).toBe('not_seated');
    await mina.ask('surrender');
    expect((await recordOf(mina)).nonces).toEqual(['second', '']);
  });

  test('calls off a countdown', async () => {
    const mina = await (await server.guest('Mina')).open({ game: 'flip', opponent: 'house' });
    expect((await mina.catchUp()).startsInMs).toBeGreaterThan(0);
    await mina.ask('unready');
    await server.advance(10_000);
    expect(await mina.catchUp()).toMatchObject({ phase: 'waiting', startsInMs: 0 });
  });
});

describe('a table without joining it', () => {
  test('is described to anyone, also while it is only stored', async () => {
    const mina = await (await server.guest('Mina')).open({ visibility: 'private' });
    const { code, id } = mina;
    const body = {
      code,
      game: 'roulette',
      phase: 'waiting',
      seats: 2,
      players: [{ ...mina.session.player, rating: 0 }],
      options: {},
      hostId: id,
    };
    expect(await server.api(`/api/tables/${code.toLowerCase()}`)).toEqual({ status: 200, body });
    await server.restart();
    expect((await server.api(`/api/tables/${code}`)).body).toEqual(body);
    expect(await server.rooms()).toEqual([]);
    for (const wrong of ['AAAAAA', 'nonsense'])
      expect(await server.api(`/api/tables/${wrong}`)).toMatchObject({
        status: 404,
        body: { code: 'no_such_table' },
      });
  });

  test('is playing during a round that is not stored yet', async () => {
    const mina = await (await server.guest('Mina')).open({ game: 'flip', opponent: 'house' });
    await server.advance((await mina.catchUp()).startsInMs);
    expect((await server.api(`/api/tables/${mina.code}`)).body.phase).toBe('playing');
  });

  test('says how long the asking player has left, unless that countdown is paused', async () => {
    const { mina, joon } = await server.duel();
    const waitOf = async (player) => (await player.api('/api/me/tables')).body.tables[0].waitMs;
    await server.drop(joon);
    await server.advance(10_000);
    expect([await waitOf(mina), await waitOf(joon)]).toEqual([0, WAITS.dropMs - 10_000]);
    await server.drop(mina);
    expect(await waitOf(joon)).toBe(0);
  });

  test('can be left, unless the player has come back elsewhere or for another match', async () => {
    const { mina, joon, code } = await server.duel();
    const { matchId } = mina.state;
    const leave = async (body) => {
      expect((await mina.api(`/api/tables/${code}/leave`, body)).body).toEqual({ ok: true });
      return (await joon.catchUp()).ending;
    };
    await mina.join(code, { tab: 'laptop' });
    expect(await leave({ matchId, tab: 'phone' })).toBe('');
    expect(await leave({ matchId: 'an earlier one', tab: 'laptop' })).toBe('');
    await server.drop(mina);
    expect(await leave({ matchId, tab: 'phone' })).toBe('left');
    expect([await leave({}), joon.state.players[0].id]).toEqual(['left', '']);
  });
});

test('the match’s log has its latest steps and its own players, also after a restart', async () => {
  const { mina, joon } = await server.duel({ seed: seedFor('L') });
  const opening = JSON.parse(mina.state.events);
  expect((await joon.room.request('matchLog')).steps).toEqual([{ step: 1, events: opening }]);
  for (let aims = 0; aims < SIZES.matchLogSteps; aims++) await mina.ask('aim', { target: 'self' });
  await joon.room.leave();
  await expect.poll(() => mina.state.players[1].id).toBe('');

  const log = await mina.room.request('matchLog');
  expect(log).toMatchObject({ players: [{ name: 'Mina' }, { name: 'Joon' }] });
  expect(log.steps).toHaveLength(SIZES.matchLogSteps);
  expect(log.steps.at(-1)).toEqual({
    step: mina.state.step,
    events: JSON.parse(mina.state.events),
  });
  await server.restart();
  expect(await (await mina.join()).room.request('matchLog')).toEqual(log);
});

test('a new name, avatar and account reach the seat and the chat', async () => {
  const { mina, joon, code } = await server.table();
  const ada = await server.spectator(code);
  await mina.ask('ready');
  await mina.api('/api/me', { name: 'Minerva', avatar: 'owl-blue' }, 'PATCH');
  await ada.api('/api/me', { name: 'Adaline' }, 'PATCH');
  await joon.signUp('Joonho', 'a long password');
  await expect
    .poll(() => ada.state.players)
    .toMatchObject([
      { name: 'Minerva', avatar: 'owl-blue', ready: true },
      { name: 'Joonho', account: true },
    ]);
  await ada.ask('chat', { text: 'Hello' });
  expect(ada.received('chat')).toMatchObject([{ name: 'Adaline' }]);

  await server.restart();
  await mina.api('/api/me', { name: 'Min' }, 'PATCH');
  expect((await mina.join()).state.players[0].name).toBe('Min');
});
