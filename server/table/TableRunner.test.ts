// These tables run with no socket and no database.
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { GAMES } from '../../common/games/index.ts';
import { CROWD, WAITS } from '../../common/limits.ts';
import { Match } from './Match.ts';
import { tableInMemory } from './testing/tableInMemory.ts';

const COUNTDOWN_MS = GAMES.flip.rules.countdownMs;
const ROUND_MS = GAMES.flip.rules.setup.roundMs;

async function duel(options = {}) {
  const table = await tableInMemory('roulette', ['mina', 'joon']);
  await table.ask('mina', 'setOptions', { options });
  for (const id of ['mina', 'joon']) await table.ask(id, 'ready', { nonce: id });
  return table;
}

/** Whether the event loop had a turn, as for another table's socket, before `work` was done. */
async function letsOthersRun(work) {
  let hasTurned = false;
  setImmediate(() => {
    hasTurned = true;
  });
  await work();
  return hasTurned;
}

const idsAt = ({ runner }) => runner.state.players.map(({ id }) => id);

test('a match can be played to its end from the legal moves of each snapshot', async () => {
  const { runner, store, ask } = await duel();
  let steps = 0;
  while (runner.state.phase === 'playing') {
    const seat = runner.state.activeSeat;
    expect(runner.snapshot(1 - seat).legal).toEqual([]);
    const move = runner.snapshot(seat).legal.findLast(({ type }) => type === 'fire');
    expect(await ask(runner.state.players[seat].id, 'move', { move })).toBe('ok');
    steps += 1;
  }
  const [winner] = runner.state.winners;
  expect(runner.state.places).toEqual(winner === 0 ? [1, 2] : [2, 1]);
  const moves = store.changes.filter(({ type }) => type === 'move');
  expect(moves).toHaveLength(steps);
  expect(moves.at(-1).end.players.map(({ outcome }) => outcome)).toEqual(
    winner === 0 ? ['won', 'lost'] : ['lost', 'won'],
  );
});

test('subscribers hear of a change only after it is stored', async () => {
  const { runner, store, ask } = await duel();
  const storedWhenTold = [];
  runner.subscribe(() => storedWhenTold.push(store.changes.at(-1).move?.type));
  await ask('mina', 'move', { move: { type: 'forfeit', cause: 'surrender' } });
  expect(storedWhenTold).toEqual(['forfeit']);
});

test('a refused command stores nothing and changes nothing', async () => {
  const { runner, store, ask } = await duel();
  const before = structuredClone([runner.state, store.changes]);
  const waiting = runner.state.players[1 - runner.state.activeSeat].id;
  expect(await ask(waiting, 'move', { move: { type: 'fire', turn: 1 } })).toBe('not_your_turn');
  expect(await ask('ada', 'move', { move: { type: 'fire', turn: 1 } })).toBe('not_seated');
  expect(await ask('mina', 'setOptions', { options: { hearts: 1 } })).toBe('already_playing');
  expect([runner.state, store.changes]).toEqual(before);
});

test('a player who stays away forfeits when the wait runs out', async () => {
  const { runner, ask, advance } = await duel();
  await ask('joon', 'disconnect');
  await advance(WAITS.dropMs - 1);
  expect(runner.state.phase).toBe('playing');
  await advance(1);
  expect(runner.state).toMatchObject({ ending: 'dropped', winners: [0], places: [1, 2] });
});

test('a deadline whose command fails is tried again', async () => {
  const { runner, store, faults, ask, advance } = await tableInMemory('monorail', ['mina', 'joon']);
  for (const id of ['mina', 'joon']) await ask(id, 'ready', { nonce: '' });
  vi.spyOn(store, 'write').mockRejectedValueOnce(new Error('a fault'));
  await advance(runner.state.clockMs);
  expect([runner.state.phase, faults.length]).toEqual(['playing', 1]);
  await advance(10_000);
  expect(runner.state).toMatchObject({ phase: 'over', ending: 'timeout' });
});

describe('a game with a range of seats', () => {
  test('starts with fewer players when its host says so, and ranks them', async () => {
    const table = await tableInMemory('flip', ['mina', 'joon', 'ada']);
    const { runner, ask, advance } = table;
    await advance(COUNTDOWN_MS);
    expect(runner.state.phase).toBe('waiting');

    expect(await ask('joon', 'start')).toBe('not_host');
    expect(await ask('mina', 'start')).toBe('ok');
    await advance(COUNTDOWN_MS);
    expect(runner.state.phase).toBe('playing');
    expect(idsAt(table)).toEqual(['mina', 'joon', 'ada']);

    const flips = [
      ['ada', 0],
      ['ada', 1],
      ['joon', 2],
    ].map(([id, card]) => ask(id, 'move', { move: { type: 'flip', card } }));
    await advance(ROUND_MS + 1000);
    expect(await Promise.all(flips)).toEqual(['ok', 'ok', 'ok']);
    expect(runner.state).toMatchObject({ phase: 'over', winners: [2], places: [3, 2, 1] });
    expect(table.faults).toEqual([]);
  });

  test('does not start with fewer than its minimum', async () => {
    const { ask } = await tableInMemory('flip', ['mina']);
    expect(await ask('mina', 'start')).toBe('too_few_players');
  });

  test('closes the gaps between the seated, and renumbers the house', async () => {
    const table = await tableInMemory('flip', ['mina', 'joon']);
    await table.ask('mina', 'fillSeats');
    await table.ask('joon', 'leave');
    await table.ask('mina', 'start');
    expect(idsAt(table)).toEqual(['mina', 'house-1-sensible', 'house-2-sensible']);
  });

  test('refuses a newcomer during a short match, and seats one after it', async () => {
    const table = await tableInMemory('flip', ['mina', 'joon']);
    await table.ask('mina', 'start');
    await table.advance(COUNTDOWN_MS);
    expect(await table.join('ada')).toBe('table_full');
    await table.advance(ROUND_MS + 1000);
    expect(await table.join('ada')).toBe('ok');
    expect(idsAt(table)).toEqual(['mina', 'joon', 'ada', '']);
    expect(table.runner.state.phase).toBe('waiting');
  });

  test('does not let a newcomer call off the countdown to a rematch', async () => {
    const table = await tableInMemory('flip', ['mina', 'joon']);
    await table.ask('mina', 'start');
    await table.advance(COUNTDOWN_MS + ROUND_MS + 1000);
    for (const id of ['mina', 'joon']) await table.ask(id, 'ready', { nonce: '' });
    expect(await table.join('ada')).toBe('table_full');
    await table.advance(COUNTDOWN_MS);
    expect(table.runner.state.phase).toBe('playing');
  });

  test('offers every seat again when a player leaves during the countdown', async () => {
    const table = await tableInMemory('flip', ['mina', 'joon']);
    await table.ask('mina', 'start');
    await table.ask('joon', 'leave');
    await table.advance(COUNTDOWN_MS);
    expect(idsAt(table)).toEqual(['mina', '', '', '']);
  });
});

describe('options', () => {
  test('take back every ready, since the players had agreed to others', async () => {
    const { runner, ask } = await tableInMemory('roulette', ['mina', 'joon']);
    await ask('joon', 'ready', { nonce: '' });
    expect(await ask('joon', 'setOptions', { options: { hearts: 2 } })).toBe('not_host');
    expect(runner.state.players[1].ready).toBe(true);
    await ask('mina', 'setOptions', { options: { hearts: 2 } });
    expect(runner.state.players[1].ready).toBe(false);
  });

  test('shape the match, and are stored with it', async () => {
    const options = { hearts: 2, items: ['bomb'] };
    const { runner, store } = await duel(options);
    const { players, rulesVersion } = runner.state;
    expect(players.map(({ hp }) => hp)).toEqual([2, 2]);
    expect(new Set(players.flatMap(({ items }) => items).filter(Boolean))).toEqual(
      new Set(['bomb']),
    );
    expect(runner.state.options).toEqual(options);
    expect(store.changes.at(-1).match).toMatchObject({ options, rulesVersion });
  });
});

test('only a crowded table pauses between its states, never for a refusal, and its moves keep their order', async () => {
  const { runner, ask } = await duel();
  const moverId = runner.state.players[runner.state.activeSeat].id;
  const aimOften = async () => {
    const targets = ['enemy', 'self', 'self', 'enemy'];
    await Promise.all(
      targets.map((target) => ask(moverId, 'move', { move: { type: 'aim', target } })),
    );
    expect(runner.table.match.log.slice(-4).map(({ events }) => events[0].target)).toEqual(targets);
  };
  expect(await letsOthersRun(aimOften)).toBe(false);
  await Promise.all(Array.from({ length: CROWD }, (_, at) => ask(`watcher ${at}`, 'connect')));
  expect(await letsOthersRun(aimOften)).toBe(true);
  const meddle = async () => {
    for (const type of ['ready', 'start', 'unready'])
      expect(await ask('watcher 0', type)).not.toBe('ok');
  };
  expect(await letsOthersRun(meddle)).toBe(false);
});

test('a slow replay of a stored match lets the other tables run', async () => {
  const { table } = (await duel()).runner;
  const { start, step } = table.match;
  const moves = Array(10).fill({ type: 'aim', seat: step.state.activeSeat, target: 'enemy' });
  let now = 0;
  const slowClock = vi.spyOn(performance, 'now').mockImplementation(() => now++);
  onTestFinished(() => slowClock.mockRestore());
  const restore = async () =>
    expect((await Match.restore(table.game, { start, moves })).step.number).toBe(11);
  expect(await letsOthersRun(restore)).toBe(true);
});
