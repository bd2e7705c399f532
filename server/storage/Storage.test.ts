import { randomUUID } from 'node:crypto';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { SIZES } from '../../common/limits.ts';
import { onEachDatabase, onPostgres } from '../testing/databases.ts';
import { ManualClock } from '../testing/ManualClock.ts';
import { Storage } from './Storage.ts';

const mina = { id: 'mina', name: "하늘 '); --", bot: false };
const result = { winners: [0], ending: 'surrender' };

function rowOf(code) {
  const seats = [{ player: mina, nonce: 'nul \0 and 😀' }, null];
  return {
    code,
    game: 'roulette',
    visibility: 'private',
    hostId: 'mina',
    seats,
    nextSeed: 'ab',
    settings: { quick: false, options: { hearts: 3 } },
  };
}

function matchOf(id) {
  const opening = { options: { hearts: 3 }, setup: { maxHp: 3 }, seed: 'cd', nonces: ['\0', ''] };
  return {
    id,
    game: 'roulette',
    rulesVersion: 1,
    players: [mina, mina],
    ...opening,
    startedAt: 2 ** 41,
  };
}

const moveOf = (code, step, end = null) => ({
  type: 'move',
  code,
  matchId: code,
  step,
  move: { step },
  end,
});

async function open(settings) {
  const storage = await Storage.open(
    settings,
    new ManualClock(),
    pino({ enabled: false }),
    randomUUID(),
  );
  onTestFinished(() => storage.close());
  return storage;
}

async function startMatch(storage, code) {
  await storage.write({ type: 'open', code, row: rowOf(code) });
  await storage.write({
    type: 'start',
    code,
    row: rowOf(code),
    match: matchOf(code),
    ratings: null,
  });
}

onEachDatabase((database) => {
  test('a table, its match and the token secret come back whole', async () => {
    const settings = await database.fresh();
    const first = await open(settings);
    const secret = await first.settings.tokenSecret();
    await startMatch(first, 'A');
    for (let step = 2; step <= 12; step++) await first.write(moveOf('A', step));
    await first.close();

    const second = await open(settings);
    const moves = Array.from({ length: 11 }, (_, index) => ({ step: index + 2 }));
    expect(await second.tables.claim('A')).toEqual({
      row: rowOf('A'),
      match: { start: matchOf('A'), ratings: null, moves, isWinCounted: false },
    });
    expect(await second.tables.claim('B')).toBeNull();
    expect(await second.settings.tokenSecret()).toEqual(secret);
  });

  test('each installation has a secret of its own', async () => {
    const [one, other] = [await open(await database.fresh()), await open(await database.fresh())];
    expect(await one.settings.tokenSecret()).not.toEqual(await other.settings.tokenSecret());
  });

  test('more tables than one batch holds can write at once', async () => {
    const storage = await open(await database.fresh());
    const codes = Array.from({ length: 1200 }, (_, index) => `T${index}`);
    await Promise.all(codes.map((code) => startMatch(storage, code)));
    const written = await Promise.all(codes.map((code) => storage.write(moveOf(code, 2))));
    expect(written).toEqual(codes.map(() => 'written'));
    expect(await database.query('select step from moves')).toHaveLength(1200);
  });

  test('one table’s bad change fails that table alone, and is no outage', async () => {
    const storage = await open(await database.fresh());
    for (const code of 'ABC') await startMatch(storage, code);
    await storage.write(moveOf('B', 2));
    const writes = [...'ABC'].map((code) => storage.write(moveOf(code, 2)));
    expect(await Promise.allSettled(writes)).toMatchObject([
      { value: 'written' },
      { reason: { message: expect.stringMatching(/unique/i) } },
      { value: 'written' },
    ]);
    expect([await storage.write(moveOf('B', 3)), storage.outages]).toEqual(['written', 0]);
  });

  test('a slow read that fails is no outage, which would restart every table’s clocks', async () => {
    const storage = await open(await database.fresh());
    await expect(storage.standings.rankings('no such kind', 'roulette', 0)).rejects.toThrow();
    await storage.checkWritable();
    expect(storage.outages).toBe(0);
  });

  test('only so many accounts have names that each new name must be compared with', async () => {
    const { players } = await open(await database.fresh());
    const add = (at) => {
      const name = at.toString(2).padStart(6, '0').replaceAll('0', 'L').replaceAll('1', 'I');
      const player = { id: name, name: 'Guest', avatar: '', bot: false };
      return players
        .addGuest(player, { id: name, playerId: name, expiresAt: 0 })
        .then(() => players.addAccount(name, name, 'hash'));
    };
    for (let at = 0; at < SIZES.accountsPerLookKey; at++) expect(await add(at)).toBe(true);
    expect(await add(SIZES.accountsPerLookKey)).toBe(false);
  });

  test('a result whose reward is out of date writes nothing', async () => {
    const storage = await open(await database.fresh());
    const owner = { playerId: 'mina', game: 'arena' };
    await startMatch(storage, 'A');
    const fresh = { holdings: { gold: 0 }, receipts: [] };
    expect(
      await storage.inventories.replace(owner, fresh, { ...fresh, holdings: { gold: 7 } }),
    ).toBe(true);
    expect(await storage.inventories.replace(owner, fresh, fresh)).toBe(false);

    const endFrom = (gold) => {
      const reward = { ...owner, before: { gold }, after: { gold: gold + 10 } };
      const player = {
        ...owner,
        outcome: 'won',
        isPublic: false,
        rating: null,
        score: null,
        reward,
      };
      return moveOf('A', 2, { result, endedAt: 1, players: [player] });
    };
    expect(await storage.write(endFrom(0))).toBe('stale');
    expect(await storage.tables.finishedMatch('A')).toBeNull();
    expect(await storage.write(endFrom(7))).toBe('written');
    expect((await storage.inventories.read(owner)).holdings).toEqual({ gold: 17 });
  });

  test('a code is given out once', async () => {
    const storage = await open(await database.fresh());
    const opening = { type: 'open', code: 'A', row: rowOf('A') };
    expect(await Promise.all([storage.write(opening), storage.write({ ...opening })])).toEqual([
      'written',
      'taken',
    ]);
  });

  test('a match is shown only with its result, which is stored once and with its last move', async () => {
    const storage = await open(await database.fresh());
    const end = { result, endedAt: 2 ** 41 + 1 };
    await startMatch(storage, 'A');
    expect(await storage.tables.finishedMatch('A')).toBeNull();
    expect(await storage.tables.of('mina')).toEqual([{ ...rowOf('A'), phase: 'playing' }]);

    await storage.write(moveOf('A', 2, { ...end, players: [] }));
    await expect(storage.write(moveOf('A', 3, { ...end, players: [] }))).rejects.toThrow(/unique/i);
    expect(await storage.tables.of('mina')).toMatchObject([{ phase: 'over' }]);

    await storage.write({ type: 'close', code: 'A' });
    expect(JSON.parse((await storage.tables.finishedMatch('A')).json)).toEqual({
      start: matchOf('A'),
      ratings: null,
      moves: [{ step: 2 }],
      isWinCounted: false,
      end,
    });
    expect([await storage.tables.claim('A'), await storage.tables.of('mina')]).toEqual([null, []]);
  });

  test('a database from a newer version is refused', async () => {
    const settings = await database.fresh();
    await (await open(settings)).close();
    await database.query(
      "insert into kysely_migration values ('9999-future', '2099-01-01T00:00:00Z')",
    );
    await expect(open(settings)).rejects.toThrow(
      /newer version of Chambers \(migration 9999-future\)/,
    );
  });
});

onPostgres((database) => {
  test('a table moves only once its owner’s lease has been ended, and then never back', async () => {
    const settings = await database.fresh();
    const [first, second] = [await open(settings), await open(settings)];
    await Promise.all([first.beginLease(), second.beginLease()]);
    await startMatch(first, 'A');
    expect(await second.leases.endSilentFor(60_000)).toEqual([]);
    expect(await second.tables.claim('A')).toBeNull();

    const { owner } = first;
    await database.query(`update leases set renewed_at = 0 where owner = '${owner}'`);
    expect(await second.leases.endSilentFor(60_000)).toEqual([owner]);
    expect(await second.tables.claim('A')).toMatchObject({ row: { code: 'A' } });
    expect([await first.write(moveOf('A', 2)), await first.leases.renew()]).toEqual([
      'taken',
      false,
    ]);
    await first.beginLease();
    expect([await first.write(moveOf('A', 2)), await first.tables.claim('A')]).toEqual([
      'taken',
      null,
    ]);
    expect(await second.write(moveOf('A', 2))).toBe('written');
  });

  test("a table's old owner cannot write to it, and its other tables are not held up", async () => {
    const storage = await open(await database.fresh());
    await Promise.all([startMatch(storage, 'A'), startMatch(storage, 'B')]);
    await database.query("update tables set owner = 'another server' where code = 'A'");
    expect(
      await Promise.all([storage.write(moveOf('A', 2)), storage.write(moveOf('B', 2))]),
    ).toEqual(['taken', 'written']);
    expect(await database.query('select match_id from moves')).toEqual([{ match_id: 'B' }]);
    expect(await storage.reload('A')).toBeNull();
  });
});
