import { expect, test } from 'vitest';
import { monorailBots } from '../../../common/games/monorail/bot.ts';
import { monorailJudge } from '../../../common/games/monorail/judge.ts';
import { tilesIn } from '../../../common/games/monorail/notation.ts';
import { monorailRules as rules } from '../../../common/games/monorail/rules.ts';
import { STATION } from '../../../common/games/monorail/setup.ts';
import { writeBook } from '../../../common/games/monorail/solver/book.ts';
import { LoopIndex } from '../../../common/games/monorail/solver/LoopIndex.ts';
import { Solver } from '../../../common/games/monorail/solver/Solver.ts';
import { drawn } from '../../../common/games/monorail/testing/drawing.ts';
import { isOneLoop } from '../../../common/games/monorail/track.ts';
import { Random } from '../../../common/random.ts';
import { firstStep, nextStep } from '../../../common/replay.ts';
import { reviewMatch } from '../../../common/review.ts';
import book from './book.json' with { type: 'json' };

const loopIndex = new LoopIndex();
const solver = new Solver(loopIndex, book);
const bots = monorailBots(solver);
const review = (moves) => reviewMatch(rules, monorailJudge(solver), OPENING, moves);
const OPENING = { setup: rules.setup, seed: '00'.repeat(32), nonces: [] };
const FIRST = firstStep(rules, OPENING).state.activeSeat;
const SECOND = 1 - FIRST;
const firstMoves = loopIndex.next(loopIndex.positionOf(STATION));

/** The same for a first move and its three mirror images. */
function shapeOf(tiles) {
  const swap = (text, one, other) =>
    [...text].map((side) => ({ [one]: other, [other]: one })[side] ?? side).join('');
  const across = (tile) => ({ ...tile, x: 1 - tile.x, track: swap(tile.track, 'e', 'w') });
  const over = (tile) => ({ ...tile, y: -tile.y, track: swap(tile.track, 'n', 's') });
  const name = ({ x, y, track }) => `${x} ${y} ${[...track].sort()}`;
  const images = [tiles, tiles.map(across), tiles.map(over), tiles.map(across).map(over)];
  return images.map((image) => image.map(name).sort().join()).sort()[0];
}

const shapesOf = (moves) => new Set(moves.map((move) => shapeOf(loopIndex.turnTo(move, STATION))));

/** Each entry of `script` is tiles to lay, or a move. After it the bots take over. */
function playOut([first, second], random, script = []) {
  const moves = [];
  let step = firstStep(rules, OPENING);
  while (!step.state.result) {
    const { activeSeat: seat, turn } = step.state;
    const given = script[moves.length];
    const move = given
      ? { seat, turn, ...(Array.isArray(given) ? { type: 'lay', tiles: given } : given) }
      : (seat === FIRST ? first : second).move(step.state, seat, null, random.below(2 ** 32));
    moves.push(move);
    step = nextStep(rules, step, move);
  }
  return { moves, ...step.state.result };
}

const seeded = () => new Random(new Uint8Array(32));

test('23,162 loops run through the station', () => {
  expect(loopIndex.loops).toHaveLength(23_162);
  expect(loopIndex.loops.every(({ tiles }) => isOneLoop([...STATION, ...tiles]))).toBe(true);
});

test('solving the game from nothing gives the stored book', { timeout: 180_000 }, () => {
  expect(writeBook(loopIndex)).toEqual(book);
});

test('of 588 first moves that leave a completion, 20 win: five and their mirror images', () => {
  const winning = firstMoves.filter((move) => !solver.isWonForMover(move));
  expect([firstMoves.length, shapesOf(firstMoves).size, winning.length]).toEqual([588, 150, 20]);
  const five = [['┌┘└'], ['─┘│'], ['┐│┌'], ['┌┘┌'], ['┐', '└', '┌']];
  expect(shapesOf(winning)).toEqual(new Set(five.map((rows) => shapeOf(drawn(1, 1, ...rows)))));
});

test('moving first, the perfect bot wins against every line of play', () => {
  const random = seeded();
  const seen = new Set();
  const losses = [];
  function explore(before, seed = random.below(2 ** 32)) {
    const own = bots.perfect.move(before.state, FIRST, null, seed);
    const step = nextStep(rules, before, own);
    const { result, tiles: board, turn } = step.state;
    if (result && result.winners[0] !== FIRST) losses.push(board);
    const position = loopIndex.positionOf(board);
    if (result || seen.has(position[0])) return;
    seen.add(position[0]);
    explore(nextStep(rules, step, { type: 'declare', seat: SECOND, turn }));
    for (const reply of loopIndex.next(position)) {
      const tiles = loopIndex.turnTo(reply, board);
      explore(nextStep(rules, step, { type: 'lay', seat: SECOND, turn, tiles }));
    }
  }
  // These whims give each of its first moves. Their mirror images would add only time.
  const whims = firstMoves.flatMap((move, seed) =>
    solver.isWonForMover(move) ? [] : [[shapeOf(loopIndex.turnTo(move, STATION)), seed]],
  );
  for (const seed of new Map(whims).values()) explore(firstStep(rules, OPENING), seed);
  expect(losses).toEqual([]);
  expect(seen.size).toBeGreaterThan(1000);
});

test('each strength beats the one below it more often than not, moving second', () => {
  const random = seeded();
  const winsOf = (second, first) =>
    Array.from({ length: 20 }, () => playOut([first, second], random)).filter(
      ({ winners }) => winners[0] === SECOND,
    ).length;
  expect(winsOf(bots.sensible, bots.careless)).toBeGreaterThan(12);
  expect(winsOf(bots.perfect, bots.sensible)).toBeGreaterThan(12);
});

test('a bot declares when no loop is left, and gives up building when none is', () => {
  const hopeless = [drawn(2, 0, '───'), drawn(5, 0, '───')];
  const pair = [bots.careless, bots.careless];
  const { moves, winners } = playOut(pair, seeded(), hopeless);
  expect(moves.slice(2).map(({ type }) => type)).toEqual(['declare', 'forfeit']);
  expect(winners).toEqual([FIRST]);
});

test('a review marks each move that threw a won game away, and names one that wins', () => {
  const script = [drawn(1, 1, '┌┘└'), { type: 'declare' }, drawn(5, 5, '─')];
  const { moves } = playOut([bots.perfect, bots.perfect], seeded(), script);
  const { decisions, graph } = review(moves);
  expect(decisions.map(({ cost }) => cost)).toEqual([0, 0, 1, 0]);
  expect(graph.map((chance) => (FIRST === 0 ? chance : 1 - chance))).toEqual([1, 1, 1, 0, 0]);
  expect(isOneLoop([...STATION, ...script[0], ...tilesIn(decisions[2].best)])).toBe(true);

  const careless = playOut([bots.perfect, bots.perfect], seeded(), [drawn(2, 0, '─')]);
  const costs = review(careless.moves).decisions.map(({ cost }) => cost);
  expect([careless.winners, costs]).toEqual([[SECOND], costs.map((_, at) => Number(at === 0))]);
});
