// The requests `setOptions`, `start` and `stand`, as a program on the SDK sees them.
import { expect, test } from 'vitest';
import { verifyRecord } from '../../common/record/verify.ts';
import { useServer } from '../testing/harness.ts';
import { playOut } from '../testing/Visitor.ts';

const server = useServer();

async function recordOf({ state }) {
  return (await server.api(`/api/matches/${state.matchId}`)).body;
}

test.each([
  [{ hearts: 0 }, /hearts/],
  [{ hearts: 9 }, /hearts/],
  [{ hearts: '3' }, /hearts/],
  [{ items: ['sword'] }, /items/],
  [{ lives: 3 }, /lives/],
])('the options %j are refused with their cause', async (options, cause) => {
  const { mina } = await server.table({ visibility: 'private' });
  const refusal = await mina.room.request('setOptions', { options }).catch(({ reason }) => reason);
  expect(refusal).toMatchObject({ code: 'bad_input', message: expect.stringMatching(cause) });
  expect((await mina.catchUp()).options).toBe('{}');
});

test('only a private table has options', async () => {
  const { mina } = await server.table({ visibility: 'public' });
  const options = { hearts: 2 };
  expect(await mina.ask('setOptions', { options })).toBe('not_host');
  const opened = await mina.api('/api/tables', { game: 'roulette', visibility: 'public', options });
  expect(opened.body.code).toBe('bad_input');
});

test('a match with options survives a restart, is unrated, verifies, and says why it has no review', async () => {
  const options = { hearts: 7, items: ['heal', 'bomb'] };
  const { mina, joon } = await server.duel({ visibility: 'private', options });
  await server.restart();
  for (const player of [mina, joon]) await player.join();
  expect(JSON.parse(mina.state.options)).toEqual(options);
  expect(mina.state).toMatchObject({ rated: false, players: [{ hp: 7 }, { hp: 7 }] });
  await playOut([mina, joon]);

  const record = await recordOf(mina);
  expect(verifyRecord(record)).toMatchObject({ options, places: mina.state.places });
  expect(() => verifyRecord({ ...record, options: {} })).toThrow();
  expect(() => verifyRecord({ ...record, places: record.places.toReversed() })).toThrow();
  expect((await server.api(`/api/matches/${record.id}/review`)).body).toMatchObject({
    code: 'no_review',
    message: expect.stringContaining('options'),
  });
});

test.each([
  [{ hearts: 8 }, 'perfect'],
  [{ hearts: 1, items: [] }, 'perfect'],
  [{ items: ['search'] }, 'careless'],
])(
  'the house plays a match with %j to its end as %s, without a coach',
  async (options, strength) => {
    const mina = await (await server.guest('Mina')).open({ visibility: 'private', options });
    await mina.ask('fillSeats', { strength });
    await mina.ask('ready');
    expect(await mina.ask('coach')).toBe('no_coach');
    while ((await mina.catchUp()).phase === 'playing') {
      const move = mina.sensibleMove();
      await (move ? mina.ask(move.type, move) : server.advance(1000));
    }
    const { steps } = await recordOf(mina);
    expect(steps.map(({ move }) => move?.type)).not.toContain('timeout');
  },
);

test('two players start Flip Card without waiting for four', async () => {
  const { mina, joon } = await server.table({ game: 'flip' });
  expect(mina.state.players).toHaveLength(4);
  expect(await mina.ask('start')).toBe('ok');
  await server.advance(5000);
  const flipped = joon.ask('flip', { card: 3 });
  await expect.poll(() => server.runner(mina.code).ticks.pending.length).toBe(1);
  await server.advance(11_000);
  expect(await flipped).toBe('ok');

  expect(await mina.catchUp()).toMatchObject({ winners: [1], places: [2, 1], rulesVersion: 1 });
  expect(verifyRecord(await recordOf(mina)).players).toHaveLength(2);
});

test('a player who stands up keeps watching, and the next one becomes the host', async () => {
  const { mina, joon } = await server.table();
  expect(await mina.ask('stand')).toBe('ok');
  expect(await mina.catchUp()).toMatchObject({
    hostId: joon.id,
    spectators: 1,
    players: [{ id: '' }, { id: joon.id }],
  });
  expect(await mina.ask('stand')).toBe('not_seated');
  await mina.join();
  expect(mina.state).toMatchObject({ spectators: 0, players: [{ id: mina.id }, { id: joon.id }] });
});

test('standing up in a match gives it up', async () => {
  const { mina } = await server.duel();
  await mina.ask('stand');
  expect(await mina.catchUp()).toMatchObject({ ending: 'left', winners: [1], spectators: 1 });
});
