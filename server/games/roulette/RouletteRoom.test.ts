import { describe, expect, test } from 'vitest';
import { animationMs, thinkMs } from '../../../common/games/roulette/pace.ts';
import { SETUP } from '../../../common/games/roulette/setup.ts';
import { SHOT_MS, SWING_MS, totalMs } from '../../../common/pace.ts';
import { useServer } from '../../testing/harness.ts';
import { numberedSeed, seedFor, seedWhere } from '../../testing/seeds.ts';
import { playOut } from '../../testing/Visitor.ts';

const server = useServer();
const FIRST_TURN_MS = SETUP.turnMs + SETUP.tossMs + SETUP.loadMs;
const TURN_MS = SETUP.turnMs + SETUP.shotMs;
const eventTypes = (state) => JSON.parse(state.events).map((event) => event.type);

test('a match opens with the toss, the loading and the deal, in one patch with its state', async () => {
  const { mina, joon } = await server.table({ seed: seedFor('LLBBBB', ['bomb']) });
  await mina.ask('ready');
  expect(await joon.catchUp()).toMatchObject({
    phase: 'waiting',
    players: [{ ready: true }, { ready: false }],
  });

  const patches = [];
  mina.room.onStateChange((state) => patches.push(state.toJSON()));
  await joon.ask('ready');
  await mina.catchUp();
  const opening = patches.find((patch) => patch.step === 1);
  expect(eventTypes(opening)).toEqual(['toss', 'load', 'deal', 'deal']);
  expect(opening).toMatchObject({
    phase: 'playing',
    turn: 1,
    activeSeat: 0,
    chamberIndex: 0,
    liveLeft: 2,
    blankLeft: 4,
  });
  expect(opening.players[0]).toMatchObject({
    id: mina.id,
    name: 'Mina',
    connected: true,
    hp: 5,
    aim: 'self',
    bombArmed: false,
    items: ['bomb', expect.stringMatching(/./), expect.stringMatching(/./), '', '', ''],
  });
});

test('whole matches are played, and every client ends on the state of the server', async () => {
  const { mina, joon, code } = await server.duel();
  const ada = await server.spectator(code);
  for (let match = 0; match < 3; match++) {
    await playOut([mina, joon]);
    const truth = server.colyseus.getRoomById(code).state.toJSON();
    expect(truth).toMatchObject({ phase: 'over', ending: 'knockout' });
    expect(truth.players[1 - truth.winners[0]].hp).toBe(0);
    expect([mina.state, joon.state, await ada.catchUp()]).toEqual([truth, truth, truth]);
    await mina.ask('ready');
    await joon.ask('ready');
  }
});

describe('refused moves', () => {
  const moves = [
    ['aim', { target: 'enemy' }],
    ['useItem', { slot: 0, turn: 1 }],
    ['fire', { turn: 1 }],
  ];

  test.each(moves)(
    '%s out of turn, or from a spectator, changes nothing',
    async (type, payload) => {
      const { mina, joon, code } = await server.duel({ seed: seedFor('L', ['bomb']) });
      const ada = await server.spectator(code);
      const before = await mina.catchUp();
      // Naming the active seat in the payload must not help.
      expect(await joon.ask(type, { ...payload, seat: 0 })).toBe('not_your_turn');
      expect(await ada.ask(type, { ...payload, seat: 0 })).toBe('not_seated');
      expect(await mina.catchUp()).toEqual(before);
      expect(await mina.ask(type, payload)).toBe('ok');
    },
  );

  test('a repeated request fires once', async () => {
    const { mina } = await server.duel({ seed: seedFor('BB', ['bomb']) });
    const answers = await Promise.all([1, 2, 3].map(() => mina.ask('fire', { turn: 1 })));
    expect(answers).toEqual(['ok', 'stale_turn', 'stale_turn']);
    expect(await mina.ask('useItem', { slot: 0, turn: 1 })).toBe('stale_turn');
    expect(mina.state).toMatchObject({ turn: 2, chamberIndex: 1, activeSeat: 0 });
  });

  test('a refusal has a code and a message, and the item is kept', async () => {
    const { mina } = await server.duel({ seed: seedFor('', ['heal']) });
    await expect(mina.room.request('useItem', { slot: 0, turn: 1 })).rejects.toMatchObject({
      reason: { code: 'full_hp', message: 'Your hearts are already full.' },
    });
    expect(mina.state.players[0].items[0]).toBe('heal');
  });

  test.each([
    ['fire', undefined],
    ['fire', { turn: '1' }],
    ['aim', { target: 'table' }],
    ['useItem', { slot: 6, turn: 1 }],
    ['useItem', { slot: 0.5, turn: 1 }],
  ])('%s with %j is bad input, by request or by send', async (type, payload) => {
    const { mina } = await server.duel({ seed: seedFor('') });
    mina.room.send(type, payload);
    expect(await mina.ask(type, payload)).toBe('bad_input');
    expect(mina.state.step).toBe(1);
  });

  test('nothing can be fired before the match', async () => {
    const { mina } = await server.table();
    expect(await mina.ask('fire', { turn: 0 })).toBe('not_playing');
  });
});

describe('secrets', () => {
  test('a peek goes to the searcher alone, once, and again when they rejoin', async () => {
    const { mina, joon, code } = await server.duel({ seed: seedFor('L', ['search']) });
    const ada = await server.spectator(code);
    const peek = { type: 'peek', turn: 1, chamberIndex: 0, live: true };
    await mina.ask('useItem', { slot: 0, turn: 1 });
    await mina.ask('aim', { target: 'enemy' });
    expect(mina.messages).toEqual([peek]);

    await mina.join();
    await joon.join();
    await Promise.all([mina.catchUp(), joon.catchUp(), ada.catchUp()]);
    expect([mina.messages, joon.messages, ada.messages]).toEqual([[peek], [], []]);
  });

  /** Every byte that the opponent and a spectator receive while seat 0 fires once and then searches. */
  async function overheard(seed, [mina, joon]) {
    server.seeds.push(seed, numberedSeed(1));
    const { code } = await mina.open();
    await joon.join(code);
    joon.frames = [];
    const ada = await server.spectator(code);
    await mina.ask('ready');
    await joon.ask('ready');
    expect(await mina.ask('fire', { turn: 1 })).toBe('ok');
    expect(await mina.ask('useItem', { slot: 0, turn: 2 })).toBe('ok');
    await mina.ask('aim', { target: 'enemy' });
    await ada.join(code, { watch: true });
    await Promise.all([joon.catchUp(), ada.catchUp()]);

    const random = [mina.state.matchId, mina.state.seedHash];
    const masked = (frame) =>
      random.reduce((text, id) => text.replaceAll(id, '*'), frame.toString('latin1'));
    return {
      peek: mina.received('peek')[0],
      frames: [joon.frames.map(masked), ada.frames.map(masked)],
    };
  }

  test('opponent and spectator get the same frames for any order of the unfired chambers', async () => {
    const withCylinder = (letters) =>
      seedWhere(
        ({ activeSeat, cylinder, duelists }) =>
          activeSeat === 0 &&
          cylinder.map((round) => round[0]).join('') === letters &&
          duelists.every(({ items }) => items.join() === 'search,heal,bomb,,,'),
      );
    const players = [await server.guest('Mina'), await server.guest('Joon')];
    const one = await overheard(withCylinder('blllbb'), players);
    const other = await overheard(withCylinder('bbblll'), players);
    expect([one.peek.live, other.peek.live]).toEqual([true, false]);
    expect(one.frames.flat().join()).toContain('"item":"search"');
    expect(other.frames).toEqual(one.frames);
  });
});

describe('the turn clock', () => {
  test('it is not restarted by aim, items or a rejoin, and fires at the enemy', async () => {
    const { mina, joon } = await server.duel({ seed: seedFor('L', ['bomb']) });
    expect(mina.state.clockMs).toBe(FIRST_TURN_MS);
    await server.advance(FIRST_TURN_MS - 1);
    await mina.ask('useItem', { slot: 0, turn: 1 });
    await mina.join();
    expect(mina.state).toMatchObject({ clockMs: 1, turn: 1 });

    await server.advance(1);
    const state = await joon.catchUp();
    expect(eventTypes(state)).toEqual(['timeout', 'shot']);
    expect(state).toMatchObject({
      activeSeat: 1,
      clockMs: TURN_MS,
      players: [{ hp: 5 }, { hp: 3 }],
    });
  });

  test('the second timeout in a row forfeits', async () => {
    const { mina } = await server.duel({ seed: seedFor('BB') });
    await server.advance(FIRST_TURN_MS + 2 * TURN_MS);
    expect(await mina.catchUp()).toMatchObject({ phase: 'over', winners: [1], ending: 'timeout' });
  });
});

test('the house is always ready, waits for the animations, and plays a match to its end', async () => {
  server.seeds.push(seedWhere(({ activeSeat }) => activeSeat === 1));
  const mina = await (await server.guest('Mina')).open({ opponent: 'house' });
  expect(mina.state).toMatchObject({
    visibility: 'private',
    players: [{ bot: false }, { bot: true, ready: true }],
  });
  await mina.ask('ready');
  await server.advance(animationMs(JSON.parse(mina.state.events), mina.state));
  expect((await mina.catchUp()).step).toBe(1);

  while ((await mina.catchUp()).phase === 'playing') {
    const move = mina.sensibleMove();
    await (move ? mina.room.request(move.type, move) : server.advance(1000));
  }
  expect(mina.state.ending).toBe('knockout');
  await mina.ask('ready');
  expect(mina.state.phase).toBe('playing');
});

test('the house stops waiting for an animation that everyone at the table has skipped', async () => {
  server.seeds.push(seedWhere(({ activeSeat }) => activeSeat === 1));
  const mina = await (await server.guest('Mina')).open({ opponent: 'house' });
  await mina.ask('ready');
  const thinkingMs = thinkMs(JSON.parse(mina.state.events), mina.state);
  const stepAfter = (ms) => server.advance(ms).then(() => server.stateOf(mina.code).step);

  const ada = await server.spectator(mina.code);
  expect(await ada.ask('skip', { step: 1 })).toBe('not_seated');
  await mina.ask('skip', { step: 1 });
  expect(await stepAfter(thinkingMs)).toBe(1);

  await server.drop(ada);
  await mina.ask('skip', { step: 2 });
  expect(await stepAfter(thinkingMs)).toBe(1);

  await mina.ask('skip', { step: 1 });
  expect(await stepAfter(thinkingMs - 1)).toBe(1);
  await mina.ask('skip', { step: 1 });
  expect(await stepAfter(1)).toBe(2);
});

test('the house waits only as long as a foregone shot is shown', async () => {
  server.seeds.push(seedFor('BBBBLL'));
  const mina = await (await server.guest('Mina')).open({ opponent: 'house' });
  await mina.ask('ready');
  for (const turn of [1, 2, 3, 4]) await mina.ask('fire', { turn });
  await mina.ask('fire', { turn: 5, target: 'enemy' });
  await server.advance(totalMs(SHOT_MS.brisk) + SWING_MS - 1);
  expect((await mina.catchUp()).step).toBe(6);
  await server.advance(1);
  expect((await mina.catchUp()).step).toBe(7);
});
