import { expect, test } from 'vitest';
import { DAY_MS } from '../../common/limits.ts';
import { onEachDatabase } from '../testing/databases.ts';
import { useServer } from '../testing/harness.ts';
import { admitted, sitReady } from '../testing/standoff.ts';
import { Visitor } from '../testing/Visitor.ts';

onEachDatabase((database) => {
  const server = useServer(() => database.fresh());
  const guests = (...names) => Promise.all(names.map((name) => server.guest(name)));
  const rankings = async () =>
    (await server.api('/api/rankings/standoff')).body.players.map(
      ({ player, rankedWins }) => `${player.name} ${rankedWins}`,
    );
  const quickMatch = async (players, options) =>
    sitReady(players, await admitted(server, players, options));

  /** Fires for every seat, the house's too, at the seat that `aim` picks, while `goesOn` holds. */
  async function play(player, aim, goesOn = () => true) {
    const { table } = server.runner(player.code);
    while (table.phase === 'playing' && goesOn(table.match)) {
      const { activeSeat, turn, seats } = table.match.step.state;
      const others = seats.map(({ hp }, seat) => (seat === activeSeat ? 0 : hp));
      const target = aim(activeSeat, others.indexOf(Math.max(...others)));
      await server.play(player.code, activeSeat, { type: 'fire', turn, target });
    }
    return player.catchUp();
  }

  /** The winner shoots the others, and they shoot themselves. */
  async function playFor(winner) {
    await winner.catchUp();
    return play(winner, (shooter, healthiest) => (shooter === winner.seat ? healthiest : shooter));
  }

  test('a quick match’s win is ranked and never rated, and its places are in the history', async () => {
    const [mina, joon, ada] = await guests('Mina', 'Joon', 'Ada');
    await quickMatch([mina, joon, ada]);
    const { places } = await playFor(joon);
    expect(joon.state).toMatchObject({ winners: [1], rated: false, winCounted: true });
    expect(await rankings()).toEqual(['Joon 1']);
    expect(await database.query('select * from ratings')).toEqual([]);
    const standingOf = async ({ id }) => (await server.api(`/api/players/${id}`)).body.games[0];
    expect([await standingOf(joon), await standingOf(ada)]).toMatchObject([
      { wins: 1, rankedWins: 1, rank: 1, rating: null },
      { losses: 1, rankedWins: null, rank: null, rating: null },
    ]);
    const placeOf = async ({ id }) =>
      (await server.api(`/api/players/${id}/matches`)).body.matches[0].place;
    expect(places.toSorted()).toEqual([1, 2, 3]);
    expect(await Promise.all([mina, joon, ada].map(placeOf))).toEqual(places);

    await server.restart();
    expect((await joon.join()).state.winCounted).toBe(true);
    await joon.api('/api/me', {}, 'DELETE');
    expect(await database.query('select * from win_counts')).toEqual([]);
  });

  test('a fourth win over the same people counts only with someone new, or on the next day', async () => {
    const [mina, joon, ada] = await guests('Mina', 'Joon', 'Ada');
    const counted = [];
    async function win(winner, ...others) {
      await quickMatch([winner, ...others]);
      counted.push((await playFor(winner)).winCounted);
    }
    for (let match = 0; match < 4; match++) await win(mina, joon);
    await win(joon, mina);
    await win(mina, joon, ada);
    await database.query(`update outcomes set ended_at = ended_at - ${DAY_MS}`);
    await win(mina, joon);
    expect(counted).toEqual([true, true, true, false, true, true, true]);
    expect(await rankings()).toEqual(['Mina 5', 'Joon 1']);
  });

  test.each([
    [2, false, false],
    [3, false, true],
    [0, true, false],
    [3, true, true],
  ])(
    'the other person gives up after %i turns, house %s: counted %s',
    async (untilTurns, withHouse, winCounted) => {
      const [mina, joon] = await guests('Mina', 'Joon');
      await quickMatch([mina, joon], { withHouse });
      await play(
        mina,
        (_, healthiest) => healthiest,
        ({ turns }) => (turns[0] ?? 0) < untilTurns,
      );
      expect(await joon.ask('surrender')).toBe('ok');
      expect(await playFor(mina)).toMatchObject({ winners: [0], winCounted });
      expect(await rankings()).toHaveLength(Number(winCounted));
    },
  );

  test('no win counts between bots, or at a table that the queue did not seat', async () => {
    const bot = async () => {
      const { body } = await server.api('/api/guests', { body: { name: 'Robo', bot: true } });
      return new Visitor(server.url, body);
    };
    const bots = [await bot(), await bot()];
    await quickMatch(bots);
    expect(await playFor(bots[0])).toMatchObject({ winners: [0], winCounted: false });

    const { mina, joon } = await server.table({ game: 'standoff' });
    await mina.ask('start');
    await Promise.all([mina.ask('ready'), joon.ask('ready')]);
    expect(await playFor(mina)).toMatchObject({ winners: [0], winCounted: false });
    expect(await rankings()).toEqual([]);
  });
});
