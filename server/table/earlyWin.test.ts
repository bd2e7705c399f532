import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { drawn } from '../../common/games/monorail/testing/drawing.ts';
import { WAITS } from '../../common/limits.ts';
import { useServer } from '../testing/harness.ts';
import { takeTurns } from '../testing/takeTurns.ts';

const server = useServer();

/** Guests in a running quick match, in the order of their turns. */
async function quickMatch(game, count = 2) {
  const players = await Promise.all(Array.from({ length: count }, () => server.guest('Guest')));
  const hero = { requestId: 'new', job: 'warrior', nation: 'highland' };
  const seat = async (player) => {
    if (game === 'arena') await player.api('/api/holdings/arena/create', hero);
    await player.connect(await player.seek(undefined, game));
    await player.ask('ready');
  };
  await Promise.all(players.map(seat));
  if (game === 'flip') await server.advance(5000);
  await Promise.all(players.map((player) => player.catchUp()));
  return players[0].seat === players[0].state.activeSeat ? players : players.reverse();
}

/** What the table says that the match did to a rating, which the history has to agree with. */
async function gainOf(player) {
  const { ratingChange } = (await player.catchUp()).players[player.seat];
  const [{ ratings }] = (await player.api(`/api/players/${player.id}/matches`)).body.matches;
  expect(ratings.after - ratings.before).toBe(ratingChange);
  return ratingChange;
}

test.each([
  ['surrenders', 'surrender', (quitter) => quitter.ask('surrender')],
  ['leaves', 'left', (quitter) => quitter.room.leave()],
  ['drops', 'dropped', (quitter) => server.drop(quitter).then(() => server.advance(WAITS.dropMs))],
  ['runs out of time', 'timeout', () => server.advance(90_000)],
])('a player who %s at once loses rating, and the winner gains none', async (_, ending, quit) => {
  const [quitter, winner] = await quickMatch('monorail');
  await quit(quitter);
  await expect.poll(() => winner.state).toMatchObject({ ending, earlyWin: true, rated: true });
  expect(await gainOf(winner)).toBe(0);
  expect((await server.api('/api/rankings/monorail')).body.players).toMatchObject([
    { player: { id: quitter.id }, rating: 1338 },
  ]);
  expect((await winner.api(`/api/players/${winner.id}`)).body.games).toMatchObject([
    { wins: 1, rating: null, rank: null, ratingHistory: [] },
  ]);
});

test.each([
  [4, 0, 0],
  [5, 0, 162],
  [5, 1, 0],
  [6, 1, 162],
])('after %i shots and a restart, mover %i gains %i', async (shots, mover, gain) => {
  const players = await quickMatch('roulette');
  const [winner, quitter] = [players[mover], players[1 - mover]];
  await takeTurns(players, shots);
  await server.restart();
  await (await quitter.join()).ask('surrender');
  await server.restart();
  await Promise.all([winner.join(), quitter.join()]);
  expect([await gainOf(winner), await gainOf(quitter)]).toEqual([gain, -162]);
  expect(winner.state.earlyWin).toBe(gain === 0);
  await Promise.all([winner.ask('ready'), quitter.ask('ready')]);
  expect(await winner.catchUp()).toMatchObject({ phase: 'playing', earlyWin: false });
});

test('Monorail’s third tile earns the win', async () => {
  const players = await quickMatch('monorail');
  for (let turn = 1; turn <= 5; turn++)
    await players[(turn - 1) % 2].ask('lay', { turn, tiles: drawn(turn + 1, 0, '─') });
  await players[1].ask('surrender');
  expect(await gainOf(players[0])).toBe(162);
});

test.each([
  [4, { level: 1, xp: 0, gold: 30 }, 0],
  [5, { level: 2, gold: 80 }, 162],
])('Arena, given up after %i turns, leaves its winner with %o', async (turns, owned, gain) => {
  const players = await quickMatch('arena');
  for (let turn = 1; turn <= turns; turn++)
    await players[(turn - 1) % 2].ask('useSkill', { skill: 'attack', turn });
  await players[1].ask('surrender');
  const { character } = (await players[0].api('/api/holdings/arena')).body.holdings;
  expect(character).toMatchObject({ ...owned, wins: 1 });
  expect(await gainOf(players[0])).toBe(gain);
});

test.each([2, 3])('Flip Card counts flips: the last one in has made %i', async (flips) => {
  const [winner, ...quitters] = await quickMatch('flip', 4);
  const requests = [
    ...Array.from({ length: flips }, (_, card) => [winner, 'flip', { card }]),
    ...quitters.map((quitter) => [quitter, 'surrender']),
  ];
  for (const [player, ...request] of requests) {
    const answer = player.ask(...request);
    await player.catchUp();
    await nextTurn();
    await server.advance(50);
    await answer;
  }
  expect(await winner.catchUp()).toMatchObject({ ending: 'last_in', earlyWin: flips < 3 });
  expect(Math.sign(await gainOf(winner))).toBe(flips < 3 ? 0 : 1);
  expect(await gainOf(quitters[0])).toBeLessThan(0);
});
