import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { standoffBots } from '../../../common/games/standoff/bot.ts';
import { standoffRules as rules } from '../../../common/games/standoff/rules.ts';
import { WAITS } from '../../../common/limits.ts';
import { verifyRecord } from '../../../common/record/verify.ts';
import { useServer } from '../../testing/harness.ts';
import { ServerProcess } from '../../testing/ServerProcess.ts';
import { scratchFolder } from '../../testing/scratch.ts';
import { numberedSeed, seedWhere } from '../../testing/seeds.ts';
import { Visitor } from '../../testing/Visitor.ts';

const server = useServer();
const NAMES = ['Mina', 'Joon', 'Sora', 'Theo'];
const eventTypes = (state) => JSON.parse(state.events).map((event) => event.type);
const lettersOf = (cylinder) => cylinder.map((round) => round[0].toUpperCase()).join('');

function secretOf(visitor) {
  const { type: _, ...secret } = visitor.received('secret').at(-1);
  return secret;
}

/** Seat 0 shoots first, and the cylinder starts with these rounds (L or B). */
function seedFor(rounds, seats, options) {
  return seedWhere(
    (state) => state.activeSeat === 0 && lettersOf(state.cylinder).startsWith(rounds),
    Array(seats).fill(''),
    { ...rules, setup: rules.withOptions(rules.setup, options) },
  );
}

async function seat([host, ...others], options) {
  await host.open({ game: 'standoff', visibility: 'private', options });
  for (const other of others) await other.join(host.code);
}

async function begin(players) {
  await players[0].ask('start');
  for (const player of players) await player.ask('ready');
  await Promise.all(players.map((player) => player.catchUp()));
}

const guests = (count) => Promise.all(NAMES.slice(0, count).map((name) => server.guest(name)));

async function match(rounds, seats, options = {}) {
  server.seeds.push(seedFor(rounds, seats, options));
  const players = await guests(seats);
  await seat(players, options);
  await begin(players);
  return players;
}

async function fire(shooter, target) {
  expect(await shooter.ask('fire', { turn: (await shooter.catchUp()).turn, target })).toBe('ok');
}

/** Mina has shot herself and is a ghost. It is Joon's turn, and the next rounds are these. */
async function matchWithGhost(rounds, seats = 3) {
  const players = await match(`L${rounds}`, seats, { hearts: 1, cards: ['search'] });
  await fire(players[0], 0);
  await Promise.all(players.map((player) => player.catchUp()));
  return players;
}

/** Makes the house's moves for these players, from what their sockets were told. */
async function playOut(players, moves = Infinity) {
  for (let made = 0; made < moves; made++) {
    const [state] = await Promise.all(players.map((player) => player.catchUp()));
    if (state.phase !== 'playing') return;
    const shooter = players.find((player) => player.seat === state.activeSeat);
    const view = { ...state, seats: state.players };
    const move = standoffBots.sensible.move(
      view,
      shooter.seat,
      secretOf(shooter),
      state.step << 24,
    );
    expect(await shooter.ask(move.type, move)).toBe('ok');
  }
}

test('a match is played to its end, and `chambers verify` accepts its record', async () => {
  const players = await match('', 4);
  const [mina] = players;
  const ada = await server.spectator(mina.code);
  expect(eventTypes(mina.state)).toEqual(['deal', 'first', 'load']);
  expect(mina.state).toMatchObject({
    turn: 1,
    activeSeat: 0,
    chamberIndex: 0,
    inverted: false,
    cardsLeft: 2,
    aim: -1,
    players: Array(4).fill({ hp: 3, cards: 2, hasFaceDown: false, ghost: false, whisper: '' }),
  });

  await playOut(players);
  const truth = server.stateOf(mina.code);
  expect(truth).toMatchObject({ phase: 'over', ending: 'knockout' });
  expect(truth.places.toSorted()).toEqual([1, 2, 3, 4]);
  expect([mina.state, await ada.catchUp(), ada.messages]).toEqual([truth, truth, []]);

  const { body } = await server.api(`/api/matches/${truth.matchId}`);
  const secrets = mina.received('secret').map(({ type: _, ...secret }) => secret);
  verifyRecord(body, { seedHash: truth.seedHash, nonce: '', seat: 0, events: {}, secrets });
  const file = join(scratchFolder(), 'record.json');
  writeFileSync(file, JSON.stringify(body));
  expect(await ServerProcess.run(['verify', file])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(truth.seedHash),
  });
});

describe('requests', () => {
  test('a refused request changes nothing', async () => {
    const [mina, joon, sora] = await matchWithGhost('B');
    const ada = await server.spectator(mina.code);
    const before = await joon.catchUp();
    const turn = 2;
    const refused = [
      [sora, 'aim', { target: 1 }, 'not_your_turn'],
      [sora, 'fire', { turn, target: 1, seat: 1 }, 'not_your_turn'],
      [mina, 'playCard', { turn, slot: 0 }, 'not_your_turn'],
      [joon, 'aim', { target: 0 }, 'bad_target'],
      [joon, 'fire', { turn, target: 3 }, 'bad_target'],
      [joon, 'playCard', { turn, slot: 3 }, 'empty_slot'],
      [sora, 'whisper', { turn, says: 'live', seat: 0 }, 'not_a_ghost'],
      [joon, 'playCard', { turn: 1, slot: 0 }, 'stale_turn'],
      [mina, 'whisper', { turn: 1, says: 'live' }, 'stale_turn'],
      [ada, 'aim', { target: 1 }, 'not_seated'],
      [ada, 'whisper', { turn, says: 'live' }, 'not_seated'],
      [joon, 'aim', { target: 'enemy' }, 'bad_input'],
      [joon, 'fire', { turn }, 'bad_input'],
      [joon, 'fire', { turn, target: 8 }, 'bad_input'],
      [joon, 'playCard', { turn, slot: 4 }, 'bad_input'],
      [joon, 'playCard', { turn, slot: 0, faceDown: 'yes' }, 'bad_input'],
      [mina, 'whisper', { turn, says: 'maybe' }, 'bad_input'],
    ];
    const answers = await Promise.all(refused.map(([who, type, body]) => who.ask(type, body)));
    expect(answers).toEqual(refused.map((row) => row[3]));
    expect(await joon.catchUp()).toEqual(before);
  });

  test('a repeated shot, card or whisper counts once', async () => {
    const [mina, joon] = await matchWithGhost('B');
    const twice = (who, type, body) => Promise.all([who.ask(type, body), who.ask(type, body)]);
    expect([
      await twice(mina, 'whisper', { turn: 2, says: 'live' }),
      await twice(joon, 'playCard', { turn: 2, slot: 0 }),
      await twice(joon, 'fire', { turn: 2, target: 1 }),
    ]).toEqual(['already_whispered', 'empty_slot', 'stale_turn'].map((code) => ['ok', code]));
  });

  test('the aim stays through a card and a whisper, and ends with the shot', async () => {
    const [mina, joon] = await matchWithGhost('B');
    const { step } = joon.state;
    await joon.ask('aim', { target: 2 });
    expect(await mina.catchUp()).toMatchObject({ aim: 2, step });
    await joon.ask('playCard', { turn: 2, slot: 0 });
    await mina.ask('whisper', { turn: 2, says: 'live' });
    expect(mina.state).toMatchObject({ aim: 2, players: [{ whisper: 'live' }, {}, {}] });
    await fire(joon, 1);
    expect(joon.state).toMatchObject({
      aim: -1,
      activeSeat: 1,
      players: [{ whisper: '' }, {}, {}],
    });
  });
});

describe('secrets', () => {
  test('a secret comes before its patch, only when it changes, and again after a rejoin', async () => {
    const [mina, joon, sora] = await matchWithGhost('L');
    const order = [];
    joon.room.onMessage('secret', ({ next }) => order.push(next));
    joon.room.onStateChange(({ searched }) => order.push(searched));
    await joon.ask('playCard', { turn: 2, slot: 0 });
    expect(order).toEqual(['live', true]);
    await joon.ask('playCard', { turn: 2, slot: 1, faceDown: true });
    await sora.catchUp();
    expect(sora.received('secret')).toHaveLength(1);

    for (const player of [mina, joon, sora]) await (await player.join()).catchUp();
    expect([mina, joon, sora].map(({ messages }) => messages)).toEqual([
      [{ type: 'secret', hand: ['', '', '', ''], faceDown: null, next: 'live' }],
      [{ type: 'secret', hand: ['', '', 'search', ''], faceDown: 'search', next: 'live' }],
      [{ type: 'secret', hand: ['search', 'search', '', ''], faceDown: null, next: null }],
    ]);
  });

  const options = { hearts: 1, cards: ['search', 'steal', 'vest'] };

  /** Every byte that Theo and a spectator receive while the three others use all that is secret. */
  async function overheard(seed, players, ada) {
    const [mina, joon, , theo] = players;
    server.seeds.push(seed, numberedSeed(1));
    await seat(players, options);
    await ada.join(mina.code, { watch: true });
    await theo.catchUp();
    [theo.frames, ada.frames] = [[], []];
    await begin(players);

    const play = async (who, type, body) =>
      expect(await who.ask(type, { turn: (await who.catchUp()).turn, ...body })).toBe('ok');
    await play(mina, 'playCard', { slot: 0, faceDown: true });
    await fire(mina, 0);
    await play(joon, 'playCard', { slot: 0 });
    await play(joon, 'playCard', { slot: 1, target: 2 });
    await play(mina, 'whisper', { says: 'blank' });
    await play(joon, 'aim', { target: 3 });
    for (const listener of [theo, ada]) {
      for (const slot of [0, 1, 2, 3]) await listener.ask('playCard', { turn: 2, slot, target: 1 });
      await listener.ask('whisper', { turn: 2, says: 'live' });
      await listener.ask('coach');
      await listener.ask('matchLog');
      await listener.catchUp();
    }
    // A rejoin brings the whole state.
    await server.drop(ada);
    await (await ada.join(mina.code, { watch: true })).catchUp();
    await (await theo.join()).catchUp();
    await Promise.all([ada, ...players].map((visitor) => visitor.catchUp()));

    const ids = [mina.state.matchId, mina.state.seedHash];
    const masked = (frame) =>
      ids.reduce((text, id) => text.replaceAll(id, '*'), frame.toString('latin1'));
    return {
      hidden: [mina.received('secret')[1].faceDown, secretOf(mina).next, secretOf(joon)],
      frames: [theo.frames.map(masked), ada.frames.map(masked)],
    };
  }

  test('an opponent and a spectator get the same frames, whatever the hidden cards and rounds', async () => {
    // Both seeds load three live rounds, let Mina start, and deal Joon and Theo the same hands.
    const players = await guests(4);
    const ada = await server.guest('Ada');
    const one = await overheard(numberedSeed(43_955), players, ada);
    const other = await overheard(numberedSeed(127_815), players, ada);

    expect([one.hidden, other.hidden]).toMatchObject([
      ['vest', 'live', { next: 'live', hand: { 0: 'search' } }],
      ['steal', 'blank', { next: 'blank', hand: { 0: 'vest' } }],
    ]);
    for (const frames of one.frames) expect(frames.join()).toMatch(/"card":"steal".*steps/s);
    expect(other.frames).toEqual(one.frames);
  });
});

describe('waiting', () => {
  test("a whisper does not restart the shooter's clock, which then fires at the next living player", async () => {
    const [mina, joon] = await matchWithGhost('B');
    await server.advance(joon.state.clockMs - 1);
    await mina.ask('whisper', { turn: 2, says: 'blank' });
    expect(mina.state.clockMs).toBe(1);
    await server.advance(1);
    expect(JSON.parse((await mina.catchUp()).events).slice(0, 2)).toMatchObject([
      { type: 'timeout', seat: 1 },
      { type: 'shot', target: 2 },
    ]);
  });

  /** Mina has shot herself at a table against the house. */
  async function ghostAmongHouse() {
    const options = { hearts: 1, cards: [] };
    server.seeds.push(seedFor('LB', rules.seats.againstHouse, options));
    const mina = await server.guest('Mina');
    await mina.open({ game: 'standoff', opponent: 'house', strength: 'perfect', options });
    await mina.ask('ready');
    await fire(mina, 0);
    return mina;
  }

  test("a whisper does not restart the house's pause, and the house plays on to the end", async () => {
    const mina = await ghostAmongHouse();
    const { events, players, ...view } = mina.state;
    await server.advance(
      standoffBots.perfect.pauseMs(JSON.parse(events), { ...view, seats: players }, 1) - 1,
    );
    expect(await mina.ask('whisper', { turn: 2, says: 'live' })).toBe('ok');
    await server.advance(1);
    expect((await mina.catchUp()).turn).toBe(3);

    while ((await mina.catchUp()).phase === 'playing') await server.advance(10_000);
    const { body } = await server.api(`/api/matches/${mina.state.matchId}`);
    const moves = verifyRecord(body)
      .steps.slice(1)
      .map(({ move }) => move);
    expect(body.result.ending).toBe('knockout');
    expect(new Set(moves.filter(({ seat }) => seat > 0).map(({ type }) => type))).toEqual(
      new Set(['fire', 'whisper']),
    );
  });

  test('the house finishes a match that its only player has left, and the table closes', async () => {
    const mina = await ghostAmongHouse();
    const { matchId } = mina.state;
    await mina.room.leave();
    await server.advance(WAITS.emptyMs);
    expect((await server.api(`/api/matches/${matchId}`)).body.result.ending).toBe('knockout');
    expect((await server.api(`/api/tables/${mina.code}`)).status).toBe(404);
  });

  test('a ghost who drops gets no countdown and keeps their place; one who returns to life gets one', async () => {
    const [mina, joon, sora] = await matchWithGhost('BBBL');
    await server.drop(mina);
    for (let shot = 0; shot < 3; shot++) {
      await server.advance((await joon.catchUp()).clockMs - 1);
      expect(joon.state.players[0]).toMatchObject({ connected: false, waitMs: 0, ghost: true });
      await fire(joon, 1);
    }
    expect(server.clock.now()).toBeGreaterThan(WAITS.dropMs);

    await mina.join();
    expect(await mina.ask('whisper', { turn: 5, says: 'blank' })).toBe('ok');
    await server.drop(mina);
    await fire(joon, 1);
    expect((await sora.catchUp()).players[0]).toMatchObject({ hp: 1, waitMs: WAITS.dropMs });
  });
});

describe('a living player who leaves', () => {
  test.each([false, true])('the others play on, and again (restart: %s)', async (restarts) => {
    const [mina, ...others] = await match('', 4);
    const [joon] = others;
    await mina.room.leave();
    if (restarts) {
      await server.restart();
      for (const player of others) await player.join();
    }
    expect(await joon.catchUp()).toMatchObject({
      phase: 'playing',
      hostId: joon.id,
      activeSeat: 1,
      players: [{ id: '', hp: 0, ghost: false, waitMs: 0 }, { hp: 3 }, { hp: 3 }, { hp: 3 }],
    });
    await expect(mina.join()).rejects.toThrow('table_full');

    await playOut(others);
    expect(joon.state).toMatchObject({ phase: 'over', ending: 'knockout', places: { 0: 4 } });
    const { body } = await mina.api(`/api/players/${mina.id}/matches`);
    expect(body.matches).toMatchObject([{ outcome: 'lost' }]);

    await begin(others);
    expect(joon.state).toMatchObject({
      phase: 'playing',
      places: [],
      players: others.map(({ id }) => ({ id, hp: 3, cards: 2 })),
    });
    expect(secretOf(joon).hand.filter(Boolean)).toHaveLength(2);
  });
});

test('a killed server comes back with every hand, face-down card and whisper', async () => {
  const flags = ['--data', scratchFolder()];
  let running = await ServerProcess.serve(flags);
  onTestFinished(() => running.stop('SIGKILL'));
  const players = await Promise.all(NAMES.map((name) => Visitor.signIn(running.url, name)));
  await seat(players, { hearts: 1, cards: ['vest'] });
  await begin(players);
  const atSeat = (index) => players.find((player) => player.seat === index);
  const now = async () => (await Promise.all(players.map((player) => player.catchUp())))[0];

  // A real process draws its own seed, but firing at oneself makes a ghost within six shots.
  const ghost = atSeat(players[0].state.activeSeat);
  while (!(await now()).players[ghost.seat].ghost) await fire(ghost, ghost.seat);
  const { turn, activeSeat } = ghost.state;
  expect(await ghost.ask('whisper', { turn, says: 'blank' })).toBe('ok');
  expect(await atSeat(activeSeat).ask('playCard', { turn, slot: 0, faceDown: true })).toBe('ok');
  const known = async () => [{ ...(await now()), clockMs: 0 }, players.map(secretOf)];
  const before = await known();

  await running.stop('SIGKILL');
  running = await ServerProcess.serve(flags);
  for (const player of players) await Object.assign(player, { url: running.url }).join();
  expect(await known()).toEqual(before);
  await playOut(players);
  const { body } = await ghost.api(`/api/matches/${ghost.state.matchId}`);
  expect(verifyRecord(body).result.ending).toBe('knockout');
});
