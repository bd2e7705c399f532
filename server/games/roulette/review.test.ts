import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rouletteBots } from '../../../common/games/roulette/bot.ts';
import { rouletteJudge } from '../../../common/games/roulette/judge.ts';
import { rouletteRules as rules } from '../../../common/games/roulette/rules.ts';
import { Random, streamKey } from '../../../common/random.ts';
import { replay } from '../../../common/replay.ts';
import { reviewOf } from '../../../common/review.ts';
import { numberedSeed, seedFor } from '../../testing/seeds.ts';
import { rouletteSolver } from './solver.ts';
import { asBot, legalMoves, playMatch } from './testing/matches.ts';

const judge = rouletteJudge(rouletteSolver());
const bots = rouletteBots(rouletteSolver());
const review = ({ steps, moves }) => reviewOf(rules, judge, steps, moves);

/** Plays random moves, and now and then times out, gives up on either turn, or abandons the match. */
function erratic(random) {
  return (state) => {
    const roll = random.below(300);
    if (roll < 12) return { type: 'timeout', seat: state.activeSeat };
    if (roll < 14) return { type: 'forfeit', seat: random.below(2), cause: 'surrender' };
    return roll === 14 ? { type: 'abandon' } : random.pick(legalMoves(state));
  };
}

test("½, plus luck, minus a player's mistakes, plus the opponent's, is the result of any match", () => {
  const endings = new Set();
  const lucks = [];
  const property = fc.property(fc.nat(), (number) => {
    const player = erratic(new Random(streamKey(numberedSeed(number), ['moves'])));
    const match = playMatch(number, [player, player]);
    const { players, graph, decisions } = review(match);
    for (const seat of [0, 1]) {
      const result = match.winners.length > 0 ? Number(match.winners[0] === seat) : 0.5;
      expect(
        0.5 + players[seat].luck - players[seat].mistakes + players[1 - seat].mistakes,
      ).toBeCloseTo(result, 9);
    }
    expect(
      [...graph, ...decisions.map(({ cost }) => cost)].every(
        (chance) => chance >= -1e-6 && chance <= 1 + 1e-6,
      ),
    ).toBe(true);
    endings.add(match.steps.at(-1).state.result.ending);
    if (match.winners.length > 0) lucks.push(players[0].luck);
  });
  fc.assert(property, { seed: 5, numRuns: 3000 });
  expect(endings).toEqual(new Set(['knockout', 'surrender', 'timeout', 'abandoned']));
  expect(Math.abs(lucks.reduce((sum, luck) => sum + luck) / lucks.length)).toBeLessThan(0.03);
});

test('the perfect bot makes no mistakes, and its many wins are not put down to luck', () => {
  const reviews = Array.from({ length: 2000 }, (_, number) =>
    review(playMatch(number, [asBot(bots.perfect), asBot(bots.careless)])),
  );
  const mean = (measure) => reviews.reduce((sum, one) => sum + measure(one), 0) / reviews.length;
  expect(new Set(reviews.map(({ players: [perfect] }) => perfect.mistakes))).toEqual(new Set([0]));
  expect(mean(({ players }) => players[0].accuracy ?? 1)).toBe(1);
  expect(mean(({ graph }) => graph.at(-1))).toBeGreaterThan(0.75);
  expect(Math.abs(mean(({ players }) => players[0].luck))).toBeLessThan(0.03);
});

/** The same opening as far as anyone can see, with the first round as given. */
function reviewWith(firstRound, moves) {
  const [opening] = replay(
    rules,
    { setup: rules.setup, seed: seedFor('LB', ['search']), nonces: ['', ''] },
    [],
  );
  const { cylinder } = opening.state;
  const first = {
    ...opening,
    state: {
      ...opening.state,
      cylinder: firstRound === 'live' ? cylinder : ['blank', 'live', ...cylinder.slice(2)],
    },
  };
  const steps = [first];
  for (const move of moves)
    steps.push({ ...rules.apply(steps.at(-1).state, move), number: steps.length + 1 });
  return review({ steps, moves });
}

test('a decision is judged on what its player knew, whatever came of it', () => {
  const search = { type: 'useItem', seat: 0, slot: 0, turn: 1 };
  const fire = { type: 'fire', seat: 0, turn: 1 };
  const surrender = { type: 'forfeit', seat: 1, cause: 'surrender' };
  const lastOf = (round, moves) => reviewWith(round, moves).decisions.at(-1);

  expect(lastOf('live', [fire])).toEqual(lastOf('blank', [fire]));
  expect(lastOf('live', [search, surrender])).toEqual(lastOf('blank', [search, surrender]));
  expect(lastOf('live', [search, fire]).cost).toBeGreaterThan(
    lastOf('blank', [search, fire]).cost + 0.05,
  );
});
