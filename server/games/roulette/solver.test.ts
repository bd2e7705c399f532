import { expect, test } from 'vitest';
import { rouletteBots } from '../../../common/games/roulette/bot.ts';
import { rouletteJudge } from '../../../common/games/roulette/judge.ts';
import { rouletteRules as rules } from '../../../common/games/roulette/rules.ts';
import { iterate } from '../../../common/games/roulette/solver/layers.ts';
import { Random } from '../../../common/random.ts';
import { rouletteSolver, storedValues } from './solver.ts';
import { asBot, legalMoves, playMatch } from './testing/matches.ts';

const solver = rouletteSolver();
const judge = rouletteJudge(solver);
const bots = rouletteBots(solver);

test('the first mover wins with chance 0.54319', () => {
  expect(solver.firstMoverChance).toBeCloseTo(0.54319, 5);
});

test('the stored table is what another round of its script would give', () => {
  const stored = storedValues();
  const changed = iterate(stored).filter((value, at) => !(Math.abs(value - stored[at]) < 1e-6));
  expect([stored.length, changed.length]).toEqual([176_400, 0]);
});

const NEEDS_A_DRAW = Symbol('needs a draw');

/** Applies `measure` to every possible outcome of the rules' own draws. */
function overAllDraws(measure, draws = []) {
  const left = [...draws];
  const random = new Random(new Uint8Array(32));
  let count = 0;
  random.below = (wanted) => {
    count = wanted;
    if (left.length === 0) throw NEEDS_A_DRAW;
    return left.shift();
  };
  try {
    return measure(random);
  } catch (error) {
    if (error !== NEEDS_A_DRAW) throw error;
  }
  // A cylinder that is drawn again is the same as one that was never drawn.
  const isRedrawn = (next) => next.length === 6 && new Set(next).size === 1;
  const branches = Array.from({ length: count }, (_, draw) => [...draws, draw]).filter(
    (next) => !isRedrawn(next),
  );
  return branches.flatMap((next) => overAllDraws(measure, next));
}

/** A move's chance by the rules alone: every order that the mover cannot rule out, and every draw after it. */
function chanceByTheRules(state, move) {
  const { cylinder, chamberIndex, searched, activeSeat } = state;
  const chambers = searched ? [chamberIndex] : [...cylinder.keys()].slice(chamberIndex);
  const outcomes = chambers.flatMap((next) => {
    const order = cylinder.with(chamberIndex, cylinder[next]).with(next, cylinder[chamberIndex]);
    return overAllDraws((random) => {
      const after = rules.apply({ ...state, cylinder: order }, move, random).state;
      return [
        after.result
          ? Number(after.result.winners[0] === activeSeat)
          : judge.chance(after, activeSeat),
      ];
    });
  });
  return outcomes.reduce((sum, chance) => sum + chance) / outcomes.length;
}

test('every chance is the mean of those that follow under the real rules, across a loading too', () => {
  const random = new Random(new Uint8Array(32).fill(5));
  const checked = { within: 0, loadings: 0 };
  for (let number = 0; number < 150; number++) {
    const wild = (state) => random.pick(legalMoves(state));
    for (const { state } of playMatch(number, [wild, asBot(bots.careless)]).steps.slice(0, -1)) {
      const { chances } = judge.advise(state);
      const aimed = (aim) => ({
        ...state,
        duelists: state.duelists.map((duelist) => ({ ...duelist, aim })),
      });
      const options = [aimed('self'), aimed('enemy')].flatMap((from) =>
        legalMoves(from).map((move) => [from, move]),
      );
      const actions = new Map(options.map((option) => [judge.actionOf(...option), option]));
      actions.delete(null);
      expect(Object.keys(chances).sort()).toEqual([...actions.keys()].sort());

      for (const [action, [from, move]] of actions) {
        const mayReload = move.type === 'fire' && state.chamberIndex === 5;
        // A loading and its deals can fall in 45,198 ways, so only a sample of them is followed.
        if (mayReload && (checked.loadings >= 10 || random.below(12) > 0)) continue;
        expect(chances[action]).toBeCloseTo(chanceByTheRules(from, move), 5);
        checked[mayReload ? 'loadings' : 'within'] += 1;
      }
    }
  }
  expect(checked).toEqual({ within: expect.toSatisfy((count) => count > 10_000), loadings: 10 });
});

test('each strength beats the one below it', () => {
  const winsOf = (one, other) =>
    Array.from({ length: 600 }, (_, number) =>
      playMatch(number, [asBot(one), asBot(other)]),
    ).filter(({ winners }) => winners[0] === 0).length;
  expect(winsOf(bots.perfect, bots.sensible)).toBeGreaterThan(360);
  expect(winsOf(bots.sensible, bots.careless)).toBeGreaterThan(360);
});

test('among equal moves, the perfect bot takes the natural one', () => {
  const duelist = (hp, ...items) => ({ hp, aim: 'enemy', items, bombArmed: false });
  const moveAt = (me, enemy, liveLeft, blankLeft) =>
    bots.perfect.move(
      { duelists: [me, enemy], activeSeat: 0, turn: 1, liveLeft, blankLeft },
      0,
      null,
    );
  // Every item keeps this win, and it takes the win.
  expect(moveAt(duelist(3, 'heal', 'search', 'bomb'), duelist(1), 2, 0)).toMatchObject({
    type: 'fire',
  });
  // Every move loses, and it still does not shoot itself.
  expect(moveAt(duelist(1), duelist(5), 4, 0)).toMatchObject({ type: 'fire' });
});
