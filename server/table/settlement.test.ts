import { expect, onTestFinished, test, vi } from 'vitest';
import { GAMES } from '../../common/games/index.ts';
import { useServer } from '../testing/harness.ts';

const server = useServer();

test('a reward that throws fails its own table, and no other that ends at the same time', async () => {
  const players = await Promise.all(['Mina', 'Joon', 'Ada'].map((name) => server.guest(name)));
  for (const player of players) {
    await player.open({ game: 'defense' });
    await player.ask('ready');
  }
  const pay = vi.spyOn(GAMES.defense.inventory, 'afterMatch').mockImplementationOnce(() => {
    throw new Error('a faulty reward');
  });
  onTestFinished(() => pay.mockRestore());

  const endings = players.map(({ code, id }) =>
    server.runner(code).handle({ type: 'leave', playerId: id }),
  );
  const outcomes = await Promise.allSettled(endings);
  expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'fulfilled', 'fulfilled']);
  expect(players.map(({ code }) => server.stateOf(code))).toMatchObject([
    { phase: 'playing', stalled: false },
    { phase: 'over', stalled: false },
    { phase: 'over', stalled: false },
  ]);
  const finished = async (player) =>
    (await player.api(`/api/players/${player.id}/matches`)).body.matches.length;
  expect(await Promise.all(players.map(finished))).toEqual([0, 1, 1]);
});
