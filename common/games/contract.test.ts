// What `common/rules.ts` promises of every game.
import { describe, expect, test } from 'vitest';
import { Random, streamKey } from '../random.ts';
import { firstStep, nextStep } from '../replay.ts';
import { GAMES } from './index.ts';

const seedOf = (number) => number.toString(16).padStart(64, '0');

/** Arena's setup holds the players' characters, which its inventory gives. */
function setupOf({ rules, inventory }, seats) {
  if (!inventory?.seating) return rules.setup;
  const hero = inventory.actions.create.run(inventory.fresh(), {
    job: 'warrior',
    nation: 'highland',
  });
  return inventory.setupFor(Array(seats).fill(hero.holdings), false);
}

const playedBy = (rules, state, move) =>
  rules.kind === 'turns' ? move : { type: 'beat', tick: rules.tickOf(state) + 5, moves: [move] };

const cases = Object.entries(GAMES).flatMap(([name, game]) => {
  const { min, max } = game.rules.seats;
  return Array.from({ length: max - min + 1 }, (_, more) => ({ name, game, seats: min + more }));
});

describe.each(cases)('$name with $seats seats', ({ game, seats }) => {
  const { rules, formats } = game;
  const open = (number) =>
    firstStep(rules, {
      setup: setupOf(game, seats),
      seed: seedOf(number),
      nonces: Array(seats).fill(''),
    });

  test('gives each seat a place when it is abandoned, and has no movers then', () => {
    const step = open(1);
    const { state } = rules.apply(step.state, { type: 'abandon' }, null);
    expect(rules.result(state)).toMatchObject({ winners: [], ending: 'abandoned' });
    expect(rules.result(state).places).toHaveLength(seats);
    expect(rules.movers(state)).toEqual([]);
  });

  if (!rules.legalMoves) return;

  test('accepts every legal move as a request, and puts its winners first', () => {
    for (let number = 1; number <= 10; number++) {
      const random = new Random(streamKey(seedOf(number), []));
      let step = open(number);
      while (!rules.result(step.state)) {
        const { state } = step;
        const moves = rules.movers(state).flatMap((seat) => rules.legalMoves(state, seat));
        for (const move of moves) {
          expect(rules.refusal(state, move)).toBeNull();
          expect(formats.moves[move.type].safeParse(move).success).toBe(true);
        }
        const played = playedBy(rules, state, random.pick(moves));
        const isPastTheEnd =
          played.type === 'beat' && rules.result(rules.advance(state, 5, null).state);
        step = nextStep(rules, step, isPastTheEnd ? { ...played, moves: [] } : played);
      }
      const { winners, places } = rules.result(step.state);
      expect(places).toHaveLength(seats);
      if (winners.length > 0)
        expect(places.flatMap((place, seat) => (place === 1 ? seat : []))).toEqual(winners);
    }
  });
});
