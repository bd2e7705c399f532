import { expect, onTestFinished, test, vi } from 'vitest';
import { monorailRules } from '../../../common/games/monorail/rules.ts';
import { drawn } from '../../../common/games/monorail/testing/drawing.ts';
import { verifyRecord } from '../../../common/record/verify.ts';
import { useServer } from '../../testing/harness.ts';
import { ServerProcess } from '../../testing/ServerProcess.ts';
import { scratchFolder } from '../../testing/scratch.ts';
import { seedWhere } from '../../testing/seeds.ts';
import { Visitor } from '../../testing/Visitor.ts';

const server = useServer();
const game = 'monorail';

const inTurnOrder = ({ mina, joon }) => (mina.state.activeSeat === 0 ? [mina, joon] : [joon, mina]);

test('tentative tiles reach everyone, a latecomer too, and are no move', async () => {
  const table = await server.duel({ game });
  const [first, second] = inTurnOrder(table);
  const tiles = drawn(5, 5, '┌ ┘');
  expect(await first.ask('draft', { turn: 1, tiles })).toBe('ok');
  const ada = await server.spectator(table.code);
  for (const viewer of [second, ada])
    expect(await viewer.catchUp()).toMatchObject({ draft: tiles, step: 1, pile: 16 });

  expect([
    await second.ask('draft', { turn: 1, tiles: [] }),
    await ada.ask('draft', { turn: 1, tiles: [] }),
    await first.ask('draft', { turn: 1, tiles: drawn(2, 0, '────') }),
    await first.ask('draft', { turn: 1, tiles: drawn(1, 0, '─') }),
    await first.ask('lay', { turn: 1, tiles: drawn(500, 0, '─') }),
    await first.ask('lay', { turn: 1, tiles }),
  ]).toEqual([
    'not_your_turn',
    'not_seated',
    'too_many_tiles',
    'cell_taken',
    'bad_input',
    'not_a_line',
  ]);
  await first.ask('lay', { turn: 1, tiles: drawn(2, 0, '┐') });
  expect(await ada.catchUp()).toMatchObject({ draft: [], step: 2, pile: 15 });
});

test('a turn runs out after 90 s, and building alone after 180 s however many tiles are laid', async () => {
  const [, waiter] = inTurnOrder(await server.duel({ game }));
  await server.advance(90_000);
  expect(await waiter.catchUp()).toMatchObject({ ending: 'timeout', winners: [waiter.seat] });

  const [declarer, builder] = inTurnOrder(await server.duel({ game }));
  await declarer.ask('declare', { turn: 1 });
  await server.advance(179_000);
  expect(await builder.ask('lay', { turn: 2, tiles: drawn(2, 0, '┐') })).toBe('ok');
  await server.advance(1000);
  expect(await declarer.catchUp()).toMatchObject({ ending: 'timeout', winners: [declarer.seat] });
});

test('the perfect house beats a player who ignores the coach, and the review says where', async () => {
  server.seeds.push(seedWhere(({ activeSeat }) => activeSeat === 0, ['', ''], monorailRules));
  const mina = await (await server.guest('Mina')).open({
    game,
    opponent: 'house',
    strength: 'perfect',
  });
  await mina.ask('ready');
  const advise = vi.spyOn(server.running.games.monorail.analyst, 'advise');
  const [{ chances, best }] = await Promise.all([mina.ask('coach'), mina.ask('coach')]);
  expect(advise).toHaveBeenCalledOnce();
  expect(chances).toEqual({ [best]: 1, declare: 0 });
  await mina.ask('lay', { turn: 1, tiles: drawn(2, 0, '─') });
  await server.advance(1000);
  await mina.ask('declare', { turn: 3 });
  await server.advance(1000);
  expect(await mina.catchUp()).toMatchObject({ ending: 'loop', winners: [1] });

  const route = `/api/matches/${mina.state.matchId}`;
  const { decisions } = (await server.api(`${route}/review`)).body;
  expect(decisions.map(({ cost }) => cost)).toEqual([1, 0, 0, 0]);
  expect(verifyRecord((await server.api(route)).body).game).toBe(game);
});

test('a house whose thinking fails tries again', async () => {
  server.seeds.push(seedWhere(({ activeSeat }) => activeSeat === 1, ['', ''], monorailRules));
  const { sensible } = server.running.games.monorail.bots;
  const { move } = sensible;
  // The thread itself throws on a view without tiles.
  vi.spyOn(sensible, 'move').mockImplementationOnce(() => move({ activeSeat: 1 }, 1));
  const mina = await (await server.guest('Mina')).open({ game, opponent: 'house' });
  await mina.ask('ready');
  await server.advance(2000);
  expect([(await mina.catchUp()).turn, server.errors.splice(0).length]).toEqual([2, 1]);
});

test('a killed server resumes the match', async () => {
  const data = ['--data', scratchFolder()];
  let running = await ServerProcess.serve(data);
  onTestFinished(() => running.stop());
  const mina = await (await Visitor.signIn(running.url, 'Mina')).open({ game });
  const joon = await (await Visitor.signIn(running.url, 'Joon')).join(mina.code);
  for (const player of [joon, mina]) await player.ask('ready');
  await mina.catchUp();
  const [first, second] = inTurnOrder({ mina, joon });
  await first.ask('lay', { turn: 1, tiles: drawn(2, 0, '┐', '┘') });
  const { tiles, matchId } = first.state;

  await running.stop('SIGKILL');
  running = await ServerProcess.serve([...data, '--port', running.port]);
  for (const player of [first, second]) await player.join();
  expect(second.state).toMatchObject({ tiles, matchId, turn: 2, phase: 'playing' });
  await second.ask('lay', { turn: 2, tiles: drawn(-1, 0, '┌', '└') });
  await first.ask('lay', { turn: 3, tiles: drawn(0, 1, '──') });
  expect(first.state).toMatchObject({ ending: 'loop', winners: [first.seat] });
});
