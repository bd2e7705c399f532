import { describe, expect, test, vi } from 'vitest';
import { SETUP } from '../../common/games/roulette/setup.ts';
import { WAITS } from '../../common/limits.ts';
import { verifyRecord } from '../../common/record/verify.ts';
import { Refusal } from '../../common/refusals.ts';
import { CLOSE_CODES } from '../../common/wire.ts';
import { onEachDatabase, onPostgres } from '../testing/databases.ts';
import { useServer } from '../testing/harness.ts';
import { seedFor, seedWhere } from '../testing/seeds.ts';
import { playOut } from '../testing/Visitor.ts';

const DAY_MS = 24 * 60 * 60 * 1000;
const TURN_MS = SETUP.turnMs + SETUP.shotMs;

onEachDatabase((database) => {
  const server = useServer(() => database.fresh());
  const recordOf = (matchId) => server.api(`/api/matches/${matchId}`);

  describe('after a restart', () => {
    test('a match is back with its position, its Search result and a fresh clock', async () => {
      const { mina, joon } = await server.duel({ seed: seedFor('BL', ['search', 'bomb']) });
      await mina.ask('fire', { turn: 1 });
      await mina.ask('useItem', { slot: 0, turn: 2 });
      await mina.ask('useItem', { slot: 1, turn: 2 });
      const before = mina.state;
      await server.advance(TURN_MS - 1);

      await server.restart(DAY_MS);
      await server.advance(WAITS.emptyMs - 1);
      expect((await mina.api('/api/me/tables')).body.tables).toMatchObject([
        { code: mina.code, phase: 'playing' },
      ]);
      await Promise.all([mina.join(), joon.join()]);
      expect(await mina.catchUp()).toEqual({ ...before, clockMs: TURN_MS });
      expect([mina.messages, joon.messages]).toEqual([
        [{ type: 'peek', turn: 2, chamberIndex: 1, live: true }],
        [],
      ]);

      expect((await recordOf(before.matchId)).status).toBe(404);
      await playOut([mina, joon]);
      const record = verifyRecord((await recordOf(before.matchId)).body);
      expect(record).toMatchObject({
        seedHash: before.seedHash,
        result: { winners: mina.state.winners },
      });
    });

    test('a waiting table is back with its seats, its commitment and who was ready', async () => {
      const { mina, joon, code } = await server.table({ visibility: 'private' });
      await mina.ask('ready', { nonce: 'kept' });
      const before = mina.state;
      await server.restart(DAY_MS);
      expect((await (await server.guest('Noor')).api(`/api/tables/${code}/join`, {})).status).toBe(
        409,
      );
      await mina.join();
      await joon.join();
      expect(await mina.catchUp()).toEqual(before);

      await joon.ask('ready');
      await joon.ask('surrender');
      expect((await recordOf(joon.state.matchId)).body).toMatchObject({
        seedHash: before.nextSeedHash,
        nonces: ['kept', ''],
      });
    });

    test('the house plays on', async () => {
      server.seeds.push(seedWhere(({ activeSeat }) => activeSeat === 1));
      const mina = await (await server.guest('Mina')).open({ opponent: 'house' });
      await mina.ask('ready');
      await server.restart();
      await mina.join();
      await server.advance(15_000);
      expect((await mina.catchUp()).turn).toBeGreaterThan(1);
    });

    test('a finished match is still on show, and its rematch can start', async () => {
      const { mina, joon } = await server.duel();
      await mina.ask('surrender');
      await server.restart();
      await Promise.all([mina.join(), joon.join()]);
      expect(mina.state).toMatchObject({ phase: 'over', winners: [1] });
      await Promise.all([mina.ask('ready'), joon.ask('ready')]);
      expect((await mina.catchUp()).phase).toBe('playing');
    });

    test('the player who returns waits a whole countdown for the other', async () => {
      const { joon } = await server.duel({ seed: seedFor('B') });
      await server.restart(DAY_MS);
      await joon.join();
      expect(joon.state.players[0]).toMatchObject({ connected: false, waitMs: WAITS.dropMs });
    });

    test('tables that nobody returns to are closed, and their matches end without a winner', async () => {
      const [forgotten, waiting, resumed] = [
        await server.duel(),
        await server.table(),
        await server.table(),
      ];
      const { matchId } = forgotten.mina.state;
      await server.restart(DAY_MS);
      await resumed.mina.join();
      await server.advance(WAITS.emptyMs);

      expect(verifyRecord((await recordOf(matchId)).body).result).toEqual({
        winners: [],
        ending: 'abandoned',
      });
      await expect(waiting.mina.join()).rejects.toThrow('no_such_table');
      expect(await database.query('select code from tables')).toEqual([{ code: resumed.code }]);
    });
  });

  describe('while storage fails', () => {
    test('moves are refused with a reason, no clock runs, and play goes on when it is back', async () => {
      const { mina, joon } = await server.duel({ seed: seedFor('BL') });
      await mina.ask('fire', { turn: 1 });
      const before = mina.state;
      await server.advance(TURN_MS - 1);

      await database.fail();
      expect(await mina.ask('fire', { turn: 2 })).toBe('storage_unavailable');
      await server.advance(2000);
      expect(await joon.catchUp()).toEqual({ ...before, stalled: true, clockMs: 0 });
      expect(await joon.ask('surrender')).toBe('storage_unavailable');
      expect(await joon.ask('chat', { text: 'still here' })).toBe('ok');
      expect((await server.api('/healthz')).status).toBe(503);
      expect(await mina.api('/api/tables', { game: 'roulette' })).toMatchObject({
        status: 503,
        body: { code: 'storage_unavailable' },
      });

      await database.mend();
      await server.advance(500);
      expect(await mina.catchUp()).toEqual(before);
      expect((await server.api('/healthz')).status).toBe(200);
      await playOut([mina, joon]);
      expect(verifyRecord((await recordOf(before.matchId)).body).result.ending).toBe('knockout');
      expect(server.errors.splice(0)).toMatchObject([{ msg: 'Storage is failing' }]);
    });

    test('tables that failed in one batch all play on, and one that never noticed gets a fresh clock', async () => {
      const duels = [];
      for (let count = 0; count < 4; count++)
        duels.push(await server.duel({ seed: seedFor('BL') }));
      const [quiet, ...busy] = duels.map(({ mina }) => mina);
      const fireAll = (turn) => Promise.all(busy.map((mina) => mina.ask('fire', { turn })));
      await server.advance(quiet.state.clockMs - 1000);

      await database.fail();
      expect(await fireAll(1)).toEqual(Array(3).fill('storage_unavailable'));
      await database.mend();
      await server.advance(1000);
      for (const mina of busy) expect(await mina.ask('fire', { turn: 1 })).toBe('ok');
      expect((await quiet.catchUp()).step).toBe(1);
      expect(server.errors.splice(0)).toHaveLength(1);
    });

    if (database.hang) {
      test('a database that hangs gets a move refused, and is left with no open transaction', async () => {
        const { mina } = await server.duel({ seed: seedFor('BL') });
        const goOn = await database.hang();
        const answer = await mina.ask('fire', { turn: 1 }).finally(goOn);
        expect(answer).toBe('storage_unavailable');
        await server.advance(500);
        const stray = "select pid from pg_stat_activity where state = 'idle in transaction'";
        await expect.poll(() => database.query(stray), { timeout: 3000 }).toEqual([]);
        expect(await mina.ask('fire', { turn: 1 })).toBe('ok');
        expect(server.errors.splice(0)).toHaveLength(1);
      });
    }

    test('a move whose commit went through unconfirmed is taken up, not played twice', async () => {
      const { mina } = await server.duel({ seed: seedFor('BL') });
      const { storage } = server.running;
      const write = storage.write.bind(storage);
      vi.spyOn(storage, 'write').mockImplementationOnce(async (change) => {
        await write(change);
        throw new Refusal('storage_unavailable');
      });
      expect(await mina.ask('fire', { turn: 1 })).toBe('storage_unavailable');
      await server.advance(500);
      expect(await mina.ask('fire', { turn: 1 })).toBe('stale_turn');
      expect(await mina.ask('fire', { turn: 2 })).toBe('ok');
    });
  });

  test('nobody sees a move, or its secret, before it is stored', async () => {
    const { mina, joon, code } = await server.duel({ seed: seedFor('', ['search']) });
    const { storage } = server.running;
    const write = storage.write.bind(storage);
    const seenMeanwhile = [];
    vi.spyOn(storage, 'write').mockImplementationOnce(async (change) => {
      const ada = await server.spectator(code);
      await Promise.all([mina.catchUp(), joon.catchUp()]);
      seenMeanwhile.push(
        ...[mina, joon, ada].map(({ state, messages }) => [state.step, messages.length]),
      );
      return write(change);
    });
    expect(await mina.ask('useItem', { slot: 0, turn: 1 })).toBe('ok');
    expect(seenMeanwhile).toEqual(Array(3).fill([1, 0]));
    expect(await database.query('select step from moves')).toEqual([{ step: 2 }]);
  });
});

onPostgres((database) => {
  const server = useServer(() => database.fresh());

  test('a room that has lost its table closes, and joining again finds the stored match', async () => {
    const { mina } = await server.duel({ seed: seedFor('B') });
    await database.query("update tables set owner = 'another server'");
    expect(await mina.ask('fire', { turn: 1 })).not.toBe('ok');
    await expect.poll(() => mina.closeCode).toBe(CLOSE_CODES.joinAgain);
    await mina.join();
    expect(await mina.ask('fire', { turn: 1 })).toBe('ok');
  });
});
