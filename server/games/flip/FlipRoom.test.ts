import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { verifyRecord } from '../../../common/record/verify.ts';
import { useServer } from '../../testing/harness.ts';

const game = 'flip';
const NAMES = ['Mina', 'Joon', 'Ada', 'Ravi'];
const NEUTRAL_BOARD = Array(16).fill(-1);

const server = useServer();

const guests = () => Promise.all(NAMES.map((name) => server.guest(name)));

async function fullTable() {
  const players = await guests();
  const { code } = await players[0].open({ game });
  for (const player of players.slice(1)) await player.join(code);
  return players;
}

async function round() {
  const players = await fullTable();
  await server.advance(5000);
  return players;
}

/** Sends the clicks in this order, and lets one beat pass. */
async function click(...clicks) {
  const answers = [];
  for (const [player, card] of clicks) {
    answers.push(player.ask('flip', { card, seat: 3 }));
    await player.catchUp();
    await nextTurn();
  }
  await server.advance(50);
  return Promise.all(answers);
}

test('the fourth to sit starts a countdown, in which clicks do nothing and a leave cancels', async () => {
  const [mina, joon] = await fullTable();
  expect(await mina.catchUp()).toMatchObject({ phase: 'waiting', startsInMs: 5000 });
  await server.advance(4999);
  expect(await mina.ask('flip', { card: 0 })).toBe('not_playing');
  await joon.room.leave();
  await server.advance(10_000);
  expect(await mina.catchUp()).toMatchObject({ phase: 'waiting', startsInMs: 0 });

  const theo = await (await server.guest('Theo')).join(mina.code);
  expect(theo.seat).toBe(1);
  await expect((await server.guest('Noor')).join(mina.code)).rejects.toThrow('409 table_full');
  await server.advance(5000);
  expect(await mina.catchUp()).toMatchObject({ phase: 'playing', cards: NEUTRAL_BOARD });
});

test('a beat is one patch in which the last click wins, and flips past the limit cost no seat', async () => {
  const [mina, joon, ada] = await round();
  await ada.catchUp();
  const framesBefore = ada.frames.length;
  await click([mina, 0], [joon, 0], [mina, 1]);
  expect((await ada.catchUp()).cards.slice(0, 3)).toEqual([1, 0, -1]);
  // The other frame answers the ping.
  expect(ada.frames.length - framesBefore).toBe(2);

  const answers = await click(...Array.from({ length: 14 }, (_, card) => [ada, card]));
  expect(answers).toEqual([...Array(12).fill('ok'), 'too_fast', 'too_fast']);
  expect([await ada.ask('flip', { card: 16 }), ada.closeCode]).toEqual(['bad_input', null]);
});

test('a round is written once, at its end, and the next needs all four', async () => {
  const players = await fullTable();
  const [mina, joon] = players;
  const written = [];
  server.running.storage.onCommit = (changes) => written.push(...changes);
  await server.advance(5000);
  await click([mina, 0], [joon, 5]);
  await server.advance(9900);
  expect(await click([mina, 1], [joon, 6])).toEqual(['ok', 'ok']);
  expect(written).toEqual([]);
  await server.advance(50);
  expect(written.map(({ type }) => type)).toEqual(['match']);
  expect(await mina.ask('flip', { card: 2 })).toBe('not_playing');
  const { matchId, winners, cards } = await mina.catchUp();
  expect(winners).toEqual([0, 1]);
  verifyRecord((await server.api(`/api/matches/${matchId}`)).body);

  await server.restart();
  for (const player of players) await player.join();
  expect(mina.state).toMatchObject({ matchId, winners, cards, phase: 'over' });
  for (const player of players.slice(1)) await player.ask('ready');
  expect((await mina.catchUp()).startsInMs).toBe(0);
  await mina.ask('ready');
  await server.advance(5000);
  expect(await mina.catchUp()).toMatchObject({ phase: 'playing', cards: NEUTRAL_BOARD });
});

test('a round that a restart cuts short is void, and another starts when all are back', async () => {
  const players = await round();
  const [mina] = players;
  await click([mina, 0]);
  const { matchId } = mina.state;
  await server.restart();
  for (const player of players) await player.join();
  expect(await mina.catchUp()).toMatchObject({ matchId: '', startsInMs: 5000 });
  await server.advance(15_000);
  expect((await server.api(`/api/matches/${matchId}`)).status).toBe(404);
  expect((await mina.api(`/api/players/${mina.id}/matches`)).body.matches).toHaveLength(1);
});

test('a round goes on without a leaver, whose seat opens when it ends', async () => {
  const [mina, joon] = await round();
  await click([joon, 0], [joon, 1], [mina, 2]);
  await joon.room.leave();
  const theo = await server.guest('Theo');
  await expect(theo.join(mina.code)).rejects.toThrow('409 table_full');
  await server.advance(10_000);
  expect(await mina.catchUp()).toMatchObject({ winners: [0], ending: 'time' });
  expect((await theo.join(mina.code)).state.cards).toEqual(NEUTRAL_BOARD);
});

test('the host fills the seats with bots, who click at a human pace', async () => {
  const [mina, joon] = await guests();
  await joon.join((await mina.open({ game })).code);
  expect([await joon.ask('fillSeats'), await mina.ask('fillSeats')]).toEqual(['not_host', 'ok']);
  expect(await mina.ask('remove', { playerId: 'house-3-sensible' })).toBe('ok');
  expect(mina.state).toMatchObject({ startsInMs: 0, players: [{}, {}, { bot: true }, { id: '' }] });
  await mina.ask('fillSeats', { strength: 'perfect' });
  await server.advance(15_000);
  const { steps } = (await server.api(`/api/matches/${(await mina.catchUp()).matchId}`)).body;
  const flips = steps.flatMap(({ events }) => events).filter(({ type }) => type === 'flip');
  const [sensible, perfect] = [2, 3].map((at) => flips.filter(({ seat }) => seat === at).length);
  expect(sensible).toSatisfy((count) => count > 15 && count < 30);
  expect(perfect).toSatisfy((count) => count > 30 && count < 50);
});

test('quick match seats four, and rates each against the others', async () => {
  const players = await guests();
  const answers = await Promise.all(players.map((player) => player.seek(undefined, game)));
  for (const [index, player] of players.entries()) await player.connect(answers[index]);
  await server.advance(5000);
  await click([players[2], 0]);
  await server.advance(10_000);
  const [top, ...rest] = (await server.api('/api/rankings/flip')).body.players;
  expect([top.player.name, top.rating > 1500]).toEqual(['Ada', true]);
  expect(rest.map(({ rating }) => rating < 1500)).toEqual([true, true, true]);
});
