import { randomUUID } from 'node:crypto';
import { describe, expect, test, vi } from 'vitest';
import { SIZES, WAITS } from '../../common/limits.ts';
import { onEachDatabase } from '../testing/databases.ts';
import { useServer } from '../testing/harness.ts';

onEachDatabase((database) => {
  const server = useServer(() => database.fresh());

  async function finishedDuel() {
    const { mina, joon } = await server.duel();
    await mina.ask('surrender');
    return { mina, joon, path: `/api/matches/${mina.state.matchId}` };
  }

  test('a record and a review are each made once for all who ask, until a player is deleted', async () => {
    const { mina, path } = await finishedDuel();
    const reads = vi.spyOn(server.running.storage.tables, 'finishedMatch');
    const names = async () => (await server.api(path)).body.players.map(({ name }) => name);
    const askAll = () =>
      Promise.all([1, 2, 3].flatMap(() => [names(), server.api(`${path}/review`)]));
    expect(await askAll()).toEqual(await askAll());
    expect(reads).toHaveBeenCalledTimes(2);

    await mina.api('/api/me', undefined, 'DELETE');
    expect((await askAll())[0]).toEqual(['', 'Joon']);
    expect(reads).toHaveBeenCalledTimes(3);
  });

  test('the sweep finishes a deletion that was cut off, however many matches it has', async () => {
    const { mina, joon } = await finishedDuel();
    for (let played = 1; played < 60; played++) {
      await Promise.all([mina.ask('ready'), joon.ask('ready')]);
      await joon.ask('surrender');
    }
    const named = async () =>
      (await database.query('select players from matches')).filter(({ players }) =>
        players.includes('Mina'),
      );
    await Promise.all([mina.leave(), joon.leave()]);
    await server.running.storage.erasures.removePlayer(mina.id);
    expect(await named()).toHaveLength(60);

    await server.advance(WAITS.emptyMs);
    expect([await named(), await database.query('select player_id from erasures')]).toEqual([
      [],
      [],
    ]);
    const { games } = (await server.api(`/api/players/${joon.id}`)).body;
    expect(games).toMatchObject([{ wins: 1, losses: 59 }]);
  });
});

describe('while storage is slow', () => {
  const server = useServer();

  test('the server stops without waiting for a sweep', async () => {
    const sweep = vi.spyOn(server.running.storage.erasures, 'sweep');
    sweep.mockReturnValue(new Promise(() => {}));
    await server.clock.advance(WAITS.emptyMs);
    await server.restart();
    expect(sweep).toHaveBeenCalledOnce();
  });

  test.each([
    ['matches', 'tables', 'finishedMatch'],
    ['players', 'players', 'byId'],
  ])('an address with too many %s waiting is refused at once', async (route, store, method) => {
    let answer = () => {};
    const held = new Promise((resolve) => {
      answer = resolve;
    });
    vi.spyOn(server.running.storage[store], method).mockReturnValue(held);
    const asked = Array.from({ length: SIZES.waitingWorkPerAddress + 3 }, () =>
      fetch(`${server.url}/api/${route}/${randomUUID()}`, { headers: { connection: 'close' } }),
    );
    const first = await Promise.race(asked);
    expect([first.status, first.headers.get('retry-after')]).toEqual([429, '5']);
    answer(null);
    const statuses = (await Promise.all(asked)).map(({ status }) => status);
    expect(statuses.filter((status) => status === 404)).toHaveLength(asked.length - 1);
  });
});
