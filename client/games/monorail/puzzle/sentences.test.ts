import { expect, test } from 'vitest';
import { stateAt } from '../../../../common/games/monorail/puzzle.ts';
import { monorailPuzzles, positionAt } from '../../../../common/games/monorail/solver/puzzles.ts';
import { solver } from '../../../../server/games/monorail/solver.ts';
import { inEnglish, inKorean } from './sentences.ts';

const puzzles = monorailPuzzles(solver);

/** Five tiles short of its only loop. */
const OPEN = '2,0,ew 3,0,sw -1,1,ew 0,1,sw 2,1,es 3,1,nw -1,2,es 1,2,es 2,2,nw -1,3,ne';

function told(line, action, played) {
  const position = positionAt(line);
  const solution = puzzles.solve(position, action, played);
  const answer = { state: stateAt(position), solution, played };
  return [inEnglish(solution.why, answer), inKorean(solution.why, answer)];
}

test('a forced win is told with its length, and with how the other turn loses', () => {
  expect(told(OPEN, '0,3,ew')).toMatchInlineSnapshot(`
    [
      "After the best turn only one loop is possible, and your opponent cannot lay its last 5 tiles at once: whatever they do, you win within 2 more turns. The tempting turn hands your opponent a forced win instead.",
      "최선의 수를 두면 가능한 순환선이 하나만 남는데 상대는 모자란 5장을 한 번에 놓을 수 없고, 어떻게 두어도 2수 안에 내가 이깁니다. 솔깃한 수는 거꾸로 상대에게 필승을 내줍니다.",
    ]
  `);
  const loss = (...actions) => told(OPEN, ...actions).map((words) => words.split('. ')[1]);
  expect(loss('declare')).toMatchInlineSnapshot(`
    [
      "Calling it impossible loses, since your opponent can still build a loop.",
      "불가능을 선언하면 상대가 순환선을 완성할 수 있어 집니다.",
    ]
  `);
  expect(loss('0,3,sw')).toMatchInlineSnapshot(`
    [
      "Your turn leaves no loop possible, so your opponent calls it impossible and wins.",
      "내가 둔 수는 가능한 순환선을 모두 없애, 상대가 불가능을 선언하고 이깁니다.",
    ]
  `);
  expect(loss('0,3,sw', '-1,0,ew')).toEqual(loss('0,3,sw'));
  expect(loss('0,3,ew', '-1,0,ew')).toMatchInlineSnapshot(`
    [
      "The turn from the match hands your opponent a forced win instead.",
      "실전의 수는 거꾸로 상대에게 필승을 내줍니다.",
    ]
  `);
  expect(told(`${OPEN} 0,3,ew 0,2,nw`, '1,3,nw')).toMatchInlineSnapshot(`
    [
      "After the best turn only one loop is possible, and your opponent cannot lay its last 3 tiles at once: whatever they do, your next turn wins. Calling it impossible loses, since your opponent can still build a loop.",
      "최선의 수를 두면 가능한 순환선이 하나만 남는데 상대는 모자란 3장을 한 번에 놓을 수 없고, 어떻게 두어도 다음 차례에 내가 이깁니다. 불가능을 선언하면 상대가 순환선을 완성할 수 있어 집니다.",
    ]
  `);
});

test('a board without a loop, and a loop that can be closed, are told with their tiles', () => {
  expect(told('0,1,es 0,2,ne 0,3,sw 0,4,nw', 'declare')).toMatchInlineSnapshot(`
    [
      "With 12 tiles left, no loop can pass through every tile that is down. Call it impossible: your opponent then has to close it, and cannot.",
      "남은 12장으로는 놓인 타일을 모두 지나는 순환선을 만들 수 없습니다. 불가능을 선언하면 상대가 완성하지 못해 내가 이깁니다.",
    ]
  `);
  expect(told('2,0,sw 2,1,nw 1,1,ew 0,1,ew -1,1,ne', 'declare')).toMatchInlineSnapshot(`
    [
      "The loop can be closed right now with 1 tile, which wins.",
      "지금 타일 1장으로 순환선을 완성해 이길 수 있습니다.",
    ]
  `);
});

test('only a board with few loops is said to have every turn listed', () => {
  const isListed = (line) => puzzles.solve(positionAt(line), 'declare').why.listsEveryTurn;
  expect([isListed(OPEN), isListed('')]).toEqual([true, false]);
  expect(told('', 'declare')).toMatchInlineSnapshot(`
    [
      "After the best turn 2 loops are possible, and your opponent cannot close one at once: whatever they do, you win within 5 more turns. Calling it impossible loses, since your opponent can still build a loop.",
      "최선의 수를 두면 가능한 순환선이 2개 남지만 상대는 어느 것도 한 번에 완성할 수 없고, 어떻게 두어도 5수 안에 내가 이깁니다. 불가능을 선언하면 상대가 순환선을 완성할 수 있어 집니다.",
    ]
  `);
});
