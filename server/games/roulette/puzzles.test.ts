import { expect, test } from 'vitest';
import { naturalBest, sensible } from '../../../common/games/roulette/bot.ts';
import { positionOf } from '../../../common/games/roulette/position.ts';
import { stateAt } from '../../../common/games/roulette/puzzle.ts';
import { rouletteRules as rules } from '../../../common/games/roulette/rules.ts';
import {
  findPuzzles,
  positionAt,
  roulettePuzzles,
} from '../../../common/games/roulette/solver/puzzles.ts';
import { Random } from '../../../common/random.ts';
import lines from './puzzles.json' with { type: 'json' };
import { rouletteSolver } from './solver.ts';

const solver = rouletteSolver();
const puzzles = roulettePuzzles(solver);
const all = [...lines.daily, ...lines.endless].map(positionAt);
const seenIn = (state) => positionOf(rules.view(state), rules.secret(state, 0));

test('every puzzle has one clearly best action, which is not the obvious one, and none comes twice', () => {
  expect(lines.daily.length).toBeGreaterThan(365);
  for (const puzzle of all) {
    const position = seenIn(stateAt(puzzle));
    const [[best, first], [, second]] = Object.entries(solver.chances(position)).sort(
      (one, other) => other[1] - one[1],
    );
    expect(first - second).toBeGreaterThanOrEqual(0.03);
    expect(sensible(position)).not.toBe(best);
    expect(puzzles.solve(puzzle, best)).toMatchObject({ correct: true, best });
    expect(puzzles.positionIn(stateAt(puzzle))).toEqual(puzzle);
  }
  expect(new Set(all.map(({ spent: _, ...rest }) => JSON.stringify(rest))).size).toBe(all.length);
});

test('the stored puzzles are those that play finds', () => {
  const found = findPuzzles(solver);
  for (let count = 0; count < 20; count++) expect(lines.endless).toContain(found.next().value.line);
});

/** Plays the turn with the real rules, with this round in the next chamber. */
function playTurn(puzzle, first, round) {
  let state = { ...stateAt({ ...puzzle, peek: round }), searched: puzzle.peek !== null };
  const used = [];
  const apply = (move) => rules.apply(state, { ...move, seat: 0 }, new Random(new Uint8Array(32)));
  let action = first;
  while (!action.startsWith('fire')) {
    used.push(action);
    ({ state } = apply({ type: 'useItem', slot: state.duelists[0].items.indexOf(action) }));
    action = naturalBest(seenIn(state), solver.chances(seenIn(state)));
  }
  ({ state } = apply({ type: 'fire', target: action === 'fireSelf' ? 'self' : 'enemy' }));
  const [own, enemy] = state.duelists;
  const uses = (item) => used.filter((one) => one === item).length;
  return { hp: own.hp, enemyHp: enemy.hp, keepsTurn: state.activeSeat === 0, uses, action };
}

const HOLDS = {
  winsAtOnce: (best, rival) => best.enemyHp === 0 && rival.enemyHp > 0,
  survives: (best, rival) => best.hp > 0 && rival.hp === 0,
  keepsTurn: (best, rival) => best.keepsTurn && !rival.keepsTurn,
  passesTurn: (best, rival) => !best.keepsTurn && rival.keepsTurn,
  hitsHarder: (best, rival, { hearts, rivalHearts }) =>
    best.enemyHp === hearts && rival.enemyHp === rivalHearts && hearts < rivalHearts,
  moreHearts: (best, rival, { hearts, rivalHearts }) =>
    best.hp === hearts && rival.hp === rivalHearts && hearts > rivalHearts,
  savesItem: (best, rival, { item }) => best.uses(item) < rival.uses(item),
  freesSlot: (best, rival, { item }) => best.uses(item) > rival.uses(item),
  takesHit: (best, rival) => best.action === 'fireSelf' && best.hp < rival.hp,
};

test('what is said against each wrong action happens under the rules', () => {
  const untrue = [];
  for (const puzzle of all) {
    for (const action of Object.keys(solver.chances(seenIn(stateAt(puzzle))))) {
      const { best, correct, why } = puzzles.solve(puzzle, action);
      const turns = [best, why.rival].map((first) => playTurn(puzzle, first, why.round));
      const isTrue = HOLDS[why.point.type](...turns, why.point) && why.chance > why.rivalChance;
      if (!isTrue || correct === (why.rival === action)) untrue.push({ puzzle, action, why });
    }
  }
  expect(untrue.slice(0, 3)).toEqual([]);
});
