import { expect, test } from 'vitest';
import { DAY_MS } from '../../../common/limits.ts';
import { afterIdling, afterPeriod } from '../../../common/ratings.ts';
import { onEachDatabase } from '../../testing/databases.ts';
import { useServer } from '../../testing/harness.ts';
import { takeTurns } from '../../testing/takeTurns.ts';

const rated = (rating, deviation) => ({ rating, deviation, volatility: 0.06, matches: 0 });

test("the worked example in Glickman's paper comes out", () => {
  const after = afterPeriod(rated(1500, 200), [
    { opponent: rated(1400, 30), score: 1 },
    { opponent: rated(1550, 100), score: 0 },
    { opponent: rated(1700, 300), score: 0 },
  ]);
  // Glickman's worked example rounds its intermediate values, so it is off by a hundredth of a
  // point.
  expect(after.rating).toBeCloseTo(1464.06, 1);
  expect(after.deviation).toBeCloseTo(151.52, 2);
  expect(after.volatility).toBeCloseTo(0.05999, 4);
});

test('days without a match widen the deviation, up to that of a newcomer', () => {
  const deviationAfter = (days) =>
    Math.round(afterIdling(rated(1700, 60), days * DAY_MS).deviation);
  expect([0.9, 30, 5000].map(deviationAfter)).toEqual([60, 83, 350]);
});

onEachDatabase((database) => {
  const server = useServer(() => database.fresh());
  const pair = async () => [await server.guest('Mina'), await server.guest('Joon')];
  const rankings = async () => (await server.api('/api/rankings/roulette')).body.players;
  const standingOf = async ({ id }) => (await server.api(`/api/players/${id}`)).body.games[0];

  async function rematch(winner, loser) {
    await server.advance(1000);
    await Promise.all([winner.ask('ready'), loser.ask('ready')]);
    await loser.ask('surrender');
    return (await winner.catchUp()).rated;
  }

  test('a quick table keeps its result: nobody takes a seat that was given up', async () => {
    const [mina, joon] = await pair();
    await server.quickDuel(mina, joon);
    await takeTurns([mina, joon]);
    await joon.ask('surrender');
    const listed = async () => (await server.api('/api/lobby')).body.tables;
    const [{ code, players }] = await listed();
    expect(players[mina.seat].rating).toBe(1662);

    await joon.room.leave();
    await expect.poll(listed).toEqual([]);
    const { status } = await joon.api(`/api/tables/${code}/join`, {});
    expect(status).toBe(409);
    expect((await mina.catchUp()).players[mina.seat].rating).toBe(1662);
  });

  test('a reservation dies with its log-in', async () => {
    const { mina, code } = await server.table();
    const noor = await server.guest('Noor');
    const admission = await noor.api(`/api/tables/${code}/join`, { watch: true });
    await noor.api('/api/me', {}, 'DELETE');
    await expect(noor.connect(admission)).rejects.toMatchObject({ code: 4105 });
    await expect.poll(async () => (await mina.catchUp()).spectators).toBe(0);
  });

  test('a quick match moves both ratings, on the table, the rankings and the profile alike', async () => {
    const [mina, joon] = await pair();
    await server.quickDuel(mina, joon);
    expect(mina.state.players).toMatchObject(Array(2).fill({ rating: 1500, ratingChange: 0 }));
    await takeTurns([mina, joon]);
    await joon.ask('surrender');

    expect((await mina.catchUp()).players[mina.seat]).toMatchObject({
      rating: 1662,
      ratingChange: 162,
    });
    expect(await rankings()).toMatchObject([
      { player: { id: mina.id, name: 'Mina' }, rating: 1662, provisional: true, ratedMatches: 1 },
      { player: { id: joon.id }, rating: 1338 },
    ]);
    expect(await standingOf(joon)).toMatchObject({
      game: 'roulette',
      wins: 0,
      losses: 1,
      ratingHistory: [1500, 1338],
    });
    expect((await server.api(`/api/players/${mina.id}/matches`)).body).toMatchObject({
      pages: 1,
      matches: [
        {
          id: mina.state.matchId,
          outcome: 'won',
          opponents: [{ name: 'Joon' }],
          ratings: { before: 1500, after: 1662 },
        },
      ],
    });
  });

  test('repeats against one opponent stop counting after three, by rematch or by queue, for a day', async () => {
    const [mina, joon] = await pair();
    await server.quickDuel(mina, joon);
    await joon.ask('surrender');
    expect([
      await rematch(mina, joon),
      await rematch(mina, joon),
      await rematch(mina, joon),
    ]).toEqual([true, true, false]);
    const before = await rankings();

    await server.quickDuel(mina, joon);
    await joon.ask('surrender');
    expect([joon.state.rated, await rankings()]).toEqual([false, before]);
    expect(await standingOf(joon)).toMatchObject({ losses: 5, rating: { ratedMatches: 3 } });

    server.clock.time += DAY_MS;
    expect(await rematch(mina, joon)).toBe(true);
  });

  test('matches against the house and at private or opened tables are unrated', async () => {
    const [mina, joon] = await pair();
    await mina.open({ opponent: 'house' });
    await mina.ask('ready');
    await mina.ask('surrender');
    for (const visibility of ['private', 'public']) {
      await joon.join((await mina.open({ visibility })).code);
      expect(await rematch(mina, joon)).toBe(false);
    }
    expect(await rankings()).toEqual([]);
    expect(await standingOf(mina)).toEqual({
      game: 'roulette',
      rankedWins: null,
      wins: 2,
      losses: 1,
      rating: null,
      best: null,
      rank: null,
      ratingHistory: [],
    });
  });

  test('an abandoned quick match changes no rating', async () => {
    const [mina, joon] = await pair();
    await server.quickDuel(mina, joon);
    await server.restart();
    await server.advance(10 * 60_000);
    expect((await server.api(`/api/players/${mina.id}/matches`)).body.matches).toMatchObject([
      { outcome: 'unfinished', ratings: null },
    ]);
    expect(await rankings()).toEqual([]);
  });

  test('history is paged, newest first, and shows private matches to their player alone', async () => {
    const [mina, joon] = await pair();
    await joon.join((await mina.open({ visibility: 'private' })).code);
    const played = [];
    for (let count = 0; count < 23; count++) {
      await rematch(mina, joon);
      played.unshift(mina.state.matchId);
    }
    const route = `/api/players/${mina.id}/matches`;
    const pages = await Promise.all(
      [1, 2, 3].map(async (page) => (await mina.api(`${route}?page=${page}`)).body),
    );
    expect(pages.map(({ matches, pages: count }) => [matches.length, count])).toEqual([
      [20, 2],
      [3, 2],
      [0, 2],
    ]);
    expect(pages.flatMap(({ matches }) => matches.map(({ id }) => id))).toEqual(played);
    expect((await joon.api(route)).body.matches).toEqual([]);
    expect((await mina.api(`${route}?page=0`)).status).toBe(400);
    expect((await server.api('/api/players/nobody')).status).toBe(404);
  });

  test('a settled rating gets its question mark back after a long pause', async () => {
    const [mina, joon] = await pair();
    await server.quickDuel(mina, joon);
    await joon.ask('surrender');
    await database.query('update ratings set deviation = 100');
    expect((await rankings())[0].provisional).toBe(false);
    await database.query(`update ratings set rated_at = rated_at - ${30 * 24 * 3_600_000}`);
    expect((await rankings())[0].provisional).toBe(true);
  });

  test('the rankings hold the best 100, and a profile has its rank past them', async () => {
    // The players tie in groups of three, and the first one is banned.
    const ids = Array.from({ length: 105 }, (_, at) => String(at).padStart(36, '0'));
    const rows = (row) => ids.map((id, at) => `(${row(`'${id}'`, 2000 - Math.floor(at / 3))})`);
    await database.query(`
      insert into players (id, name, avatar, bot, seen_at) values ${rows((id) => `${id}, 'A', '', 0, 0`)};
      insert into ratings values ${rows((id, points) => `${id}, 'roulette', ${points}, 60, 0.06, 1, 0`)};
      insert into best_scores values ${rows((id, points) => `${id}, 'defense', ${points}, ${id}, 0`)};
      insert into win_counts values ${rows((id, points) => `${id}, 'standoff', ${points}, 0`)};
      insert into tallies values
        ${['standoff', 'roulette', 'defense'].map((game) => rows((id) => `${id}, '${game}', 'won', 1, 1`))};
      insert into bans values ('${ids[0]}', 0)`);
    for (const game of ['roulette', 'defense', 'standoff']) {
      const { players } = (await server.api(`/api/rankings/${game}`)).body;
      expect(players.map(({ player }) => player.id)).toEqual(ids.slice(1, 101));
    }
    for (const at of [0, 1, 100, 101, 103]) {
      const { games } = (await server.api(`/api/players/${ids[at]}`)).body;
      expect(games.map(({ rank }) => rank)).toEqual(Array(3).fill(at || null));
    }
  });
});
