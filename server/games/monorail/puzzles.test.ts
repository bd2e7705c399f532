import { expect, test } from 'vitest';
import { monorailBots } from '../../../common/games/monorail/bot.ts';
import { notationOf, tilesIn } from '../../../common/games/monorail/notation.ts';
import { stateAt } from '../../../common/games/monorail/puzzle.ts';
import { monorailRules as rules } from '../../../common/games/monorail/rules.ts';
import { findPuzzles, shapeOf } from '../../../common/games/monorail/solver/findPuzzles.ts';
import { monorailPuzzles, positionAt } from '../../../common/games/monorail/solver/puzzles.ts';
import { dayOf } from '../../../common/puzzles.ts';
import lines from './puzzles.json' with { type: 'json' };
import { solver } from './solver.ts';

const puzzles = monorailPuzzles(solver);
const { loopIndex } = solver;

test('a year of puzzles has one winning action each, and the obvious one loses', () => {
  const kinds = new Set();
  for (const puzzle of lines.daily
    .slice(dayOf('2027-01-01'), dayOf('2028-01-01'))
    .map(positionAt)) {
    const { best, chances } = puzzles.solve(puzzle, 'declare');
    expect(Object.keys(chances).filter((action) => chances[action] === 1)).toEqual([best]);
    const { correct, why } = puzzles.solve(puzzle, best);
    kinds.add(why.type);
    expect(correct).toBe(true);
    if (best !== 'declare') expect(tilesIn(why.rival)).not.toEqual([]);
  }
  expect([...kinds].sort()).toEqual(['forcesWin', 'noLoop']);
});

test('no puzzle comes twice, nor in a mirror', () => {
  const boards = [...lines.daily, ...lines.endless].map((line) => positionAt(line).tiles);
  expect(new Set(boards.map(shapeOf)).size).toBe(boards.length);
  const [left, right] = ['-1,0,es', '2,0,nw'].map((line) => shapeOf(positionAt(line).tiles));
  expect(left).toBe(right);
});

test('the stored puzzles are those that play finds', () => {
  const found = findPuzzles(solver);
  for (let count = 0; count < 3; count++) expect(lines.endless).toContain(found.next().value.line);
});

function after(state, action) {
  const { activeSeat: seat, turn } = state;
  const move = { type: action === 'declare' ? action : 'lay', seat, turn, tiles: tilesIn(action) };
  expect(rules.refusal(state, move)).toBeNull();
  return rules.apply(state, move).state;
}

/** Whether seat 0, which has just moved, wins within this many more turns of its own against every reply. */
function winsWithin(state, turns) {
  if (state.result || turns === 0) return state.result?.winners[0] === 0;
  const optionsIn = (before) =>
    loopIndex
      .next(loopIndex.positionOf(before.tiles))
      .map((reply) => after(before, notationOf(loopIndex.turnTo(reply, before.tiles))));
  return optionsIn(state).every(
    (answered) => !answered.result && optionsIn(answered).some((own) => winsWithin(own, turns - 1)),
  );
}

test('the win takes the turns that are said, and the refutation wins for the opponent', () => {
  const { perfect } = monorailBots(solver);
  const said = lines.endless
    .slice(0, 200)
    .map(positionAt)
    .map((puzzle) => ({ puzzle, ...puzzles.solve(puzzle, 'declare') }))
    .filter(({ why }) => why.turns <= 2)
    .slice(0, 5);
  expect(said).toHaveLength(5);
  for (const { puzzle, best } of said) {
    const { why } = puzzles.solve(puzzle, best);
    const reached = after(stateAt(puzzle), best);
    expect([why.turns - 1, why.turns - 2].map((turns) => winsWithin(reached, turns))).toEqual([
      true,
      false,
    ]);
    let state = after(after(stateAt(puzzle), why.rival), why.refutation);
    expect(state.result !== null).toBe(why.refutationCloses);
    while (!state.result)
      ({ state } = rules.apply(state, perfect.move(state, state.activeSeat, null)));
    expect(state.result.winners).toEqual([1]);
  }
});
