import { expect, test } from 'vitest';
import { DAY_MS } from '../../common/limits.ts';
import { dateOf, dayAt, LEVELS, streaksOf } from '../../common/puzzles.ts';
import { onEachDatabase } from '../testing/databases.ts';
import { useServer } from '../testing/harness.ts';
import { takeTurns } from '../testing/takeTurns.ts';

test.each([
  // A day each, up to today: solved, missed, solved late, or not tried.
  ['sss', 3, 3],
  ['ss-', 2, 2],
  ['ss--', 0, 2],
  ['ssm', 0, 2],
  ['ssms', 1, 2],
  ['ssls', 1, 2],
  ['', 0, 0],
])('the days %j make a streak of %i, and a best of %i', (days, streak, bestStreak) => {
  const answers = [...days].flatMap((mark, day) =>
    mark === '-' ? [] : { date: dateOf(day), correct: mark !== 'm', onTime: mark !== 'l' },
  );
  expect(streaksOf(answers, days.length - 1)).toEqual({ streak, bestStreak });
});

onEachDatabase((database) => {
  const server = useServer(() => database.fresh());
  const dateIn = (days) => dateOf(dayAt(server.clock.date()) + days);
  const pathOf = (days, game = 'roulette') => `/api/puzzles/${game}/${dateIn(days)}`;
  const outcome = ({ status, body }) => `${status} ${body.code}`;
  const progressOf = async ({ id }) => (await server.api(`/api/players/${id}/progress`)).body;

  async function actionsIn(position, game = 'roulette') {
    const solver = await server.running.games[game].puzzles.solver();
    const { best, chances } = solver.solve(position, game === 'roulette' ? 'fireSelf' : 'declare');
    return { best, wrong: Object.keys(chances).find((action) => action !== best) };
  }

  async function answer(player, days, which = 'best') {
    const actions = await actionsIn((await server.api(pathOf(days))).body.position);
    return (await player.api(pathOf(days), { action: actions[which] })).body;
  }

  test('a puzzle is there from the first day to tomorrow, with nothing of its answer', async () => {
    for (const path of ['/api/puzzles/roulette/2026-01-01', pathOf(1), pathOf(0, 'monorail')])
      expect(Object.keys((await server.api(path)).body)).toEqual(['position']);
    const missing = ['2025-12-31', dateIn(2), '2026-02-30', '2026-1-5', '2026', 'today'];
    const paths = [
      ...missing.map((date) => `roulette/${date}`),
      'flip/2026-01-01',
      'constructor/2026-01-01',
    ];
    for (const path of paths)
      expect(outcome(await server.api(`/api/puzzles/${path}`))).toBe('404 no_such_puzzle');
    const mina = await server.guest('Mina');
    expect((await mina.api(`${pathOf(0)}/result`)).body).toEqual({ result: null });
    expect((await server.api(pathOf(0), { body: { action: 'fireSelf' } })).status).toBe(401);
  });

  test('only the first answer counts, and one that is not allowed is none', async () => {
    const mina = await server.guest('Mina');
    const { best, wrong } = await actionsIn((await server.api(pathOf(0))).body.position);
    for (const action of ['', 'dance', 'toString', 'x'.repeat(401)])
      expect(outcome(await mina.api(pathOf(0), { action }))).toBe('400 bad_input');
    const first = (await mina.api(pathOf(0), { action: ` ${wrong.toUpperCase()}\r\n` })).body;
    expect(first).toMatchObject({ action: wrong, correct: false, best, streak: 0 });
    expect((await mina.api(pathOf(0), { action: best })).body).toEqual(first);
    expect((await mina.api(`${pathOf(0)}/result`)).body).toEqual({ result: first });
  });

  test('a streak grows by the day, not by the archive, and follows its player to the end', async () => {
    const mina = await server.guest('Mina');
    expect((await answer(mina, 0)).streak).toBe(1);
    expect(await answer(mina, -2)).toMatchObject({ correct: true, streak: 1 });
    // Somewhere it is still yesterday.
    await answer(mina, -1);
    await server.restart(DAY_MS);
    await mina.signUp('Mina', 'long enough');
    expect((await answer(mina, 0)).streak).toBe(3);
    const puzzles = [{ game: 'roulette', streak: 3, bestStreak: 3, solved: 4, level: 1 }];
    expect(await progressOf(mina)).toEqual({ puzzles, ladders: [], accuracy: [] });

    await server.restart(2 * DAY_MS);
    const streakOn = async (days) =>
      (await mina.api(`/api/puzzles/roulette?today=${dateIn(days)}`)).body.streak;
    expect([await streakOn(-1), await streakOn(0)]).toEqual([3, 0]);
    await mina.api('/api/endless/roulette', { number: 1, action: 'fireSelf' });
    await mina.api('/api/me', { password: 'long enough' }, 'DELETE');
    const owner = { playerId: mina.id, game: 'roulette' };
    const store = server.running.storage.progress;
    expect([await store.dailyAnswers(owner), await store.endlessRun(owner)]).toEqual([[], null]);
  });

  test('endless puzzles rise and fall with the answers, and each counts once', async () => {
    const mina = await server.guest('Mina');
    const path = '/api/endless/roulette';
    let puzzle = (await mina.api(path)).body;
    const [levels, positions] = [[], new Set()];
    for (const which of ['wrong', ...Array(2 * LEVELS).fill('best'), 'wrong']) {
      const body = { number: puzzle.number, action: (await actionsIn(puzzle.position))[which] };
      const [one, twin] = await Promise.all([mina.api(path, body), mina.api(path, body)]);
      expect(twin).toEqual(one);
      positions.add(JSON.stringify(puzzle.position));
      puzzle = one.body.next;
      levels.push(puzzle.level);
    }
    expect(levels.join(' ')).toBe('1 1 2 2 3 3 4 4 5 5 6 6 7 7 8 8 9 9 10 10 10 9');
    expect(positions.size).toBe(levels.length);
    expect((await mina.api(path)).body).toEqual({ ...puzzle, number: 23, solved: 20 });
    for (const number of [1, 24])
      expect(outcome(await mina.api(path, { number, action: 'fireSelf' }))).toBe(
        '409 stale_puzzle',
      );
  });

  test('a decision can be tried again, and the profile has the review’s accuracy', async () => {
    const { mina, joon } = await server.duel();
    await takeTurns([mina, joon], 4);
    const path = `/api/matches/${mina.state.matchId}/review`;
    const retry = (step, action) => server.api(path, { body: { step, action } });
    expect(outcome(await retry(3, 'fireSelf'))).toBe('404 no_such_match');
    await joon.ask('surrender');
    const { decisions, players } = (await server.api(path)).body;
    const { step, action, best, chances } = decisions.find(({ cost }) => cost > 0.001);
    const why = { rival: action };
    expect((await retry(step, best)).body).toMatchObject({ correct: true, best, chances, why });
    expect((await retry(step, action)).body).toMatchObject({ correct: false, why });
    // An aim, the surrender, and a step after the end.
    for (const other of [2, decisions.at(-1).step, 999])
      expect(outcome(await retry(other, best))).toBe('404 no_such_puzzle');

    const matches = [{ endedAt: server.clock.date(), accuracy: players[mina.seat].accuracy }];
    // The second time, it is read from storage.
    for (let time = 0; time < 2; time++)
      expect((await progressOf(mina)).accuracy).toEqual([{ game: 'roulette', matches }]);
  });

  test('Monorail’s tiles are taken in any order, and an illegal turn says why', async () => {
    const mina = await server.guest('Mina');
    const path = '/api/puzzles/monorail/2026-01-01';
    const send = async (action) => (await mina.api(path, { action })).body;
    expect((await send('20,20,ew')).message).toContain('has to touch');
    expect((await send('2,0,ew and more')).code).toBe('bad_input');
    const { best } = (await (await server.guest('Joon')).api(path, { action: 'declare' })).body;
    const typed = best.toUpperCase().split(' ').reverse().join('  ');
    expect(await send(typed)).toMatchObject({ action: best, correct: true, streak: 0 });
  });
});
