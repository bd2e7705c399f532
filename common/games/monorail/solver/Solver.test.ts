import { expect, test } from 'vitest';
import { Random } from '../../../random.ts';
import { firstStep, nextStep } from '../../../replay.ts';
import { monorailRules as rules } from '../rules.ts';
import { STATION } from '../setup.ts';
import { drawn } from '../testing/drawing.ts';
import { isOneLoop } from '../track.ts';
import { Solver } from './Solver.ts';

const solver = new Solver();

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

const shapesOf = (options) => new Set(options.map(({ tiles }) => shapeOf(tiles)));

test('23,162 loops run through the station', () => {
  expect(solver.loops).toHaveLength(23_162);
  expect(solver.loops.every(({ tiles }) => isOneLoop([...STATION, ...tiles]))).toBe(true);
});

test('of 588 first moves that leave a completion, 20 win: five and their mirror images', {
  timeout: 180_000,
}, () => {
  const options = solver.options(STATION);
  const winning = options.filter(({ wins }) => wins);
  expect([options.length, shapesOf(options).size, winning.length]).toEqual([588, 150, 20]);
  const five = [['┌┘└'], ['─┘│'], ['┐│┌'], ['┌┘┌'], ['┐', '└', '┌']];
  expect(shapesOf(winning)).toEqual(new Set(five.map((rows) => shapeOf(drawn(1, 1, ...rows)))));
});

test('the rules accept every option, and the first player wins by taking winning ones', {
  timeout: 180_000,
}, () => {
  const random = new Random(new Uint8Array(32));
  const openings = solver.options(STATION);
  for (let match = 0; match < 4; match++) {
    let step = firstStep(rules, {
      setup: rules.setup,
      seed: '00'.repeat(32),
      nonces: [`${match}`],
    });
    const first = step.state.activeSeat;
    while (!step.state.result) {
      const { activeSeat: seat, turn, tiles: board } = step.state;
      const options = turn === 1 ? openings : solver.options(board);
      const moveOf = ({ tiles }) => ({ type: 'lay', seat, turn, tiles });
      expect(options.filter((option) => rules.refusal(step.state, moveOf(option)))).toEqual([]);
      const choice = random.pick(options.filter(({ wins }) => wins === (seat === first)));
      step = nextStep(rules, step, moveOf(choice));
    }
    expect(step.state.result).toEqual({ winners: [first], ending: 'loop' });
  }
});

test('a completion is the shortest one, and a board without one has no option', () => {
  const board = [...STATION, ...drawn(2, 0, '─')];
  expect(solver.completion(board)).toHaveLength(7);
  expect(isOneLoop([...board, ...solver.completion(board)])).toBe(true);
  const tooFar = [...STATION, ...drawn(2, 0, '───────')];
  expect([solver.completion(tooFar), solver.options(tooFar)]).toEqual([null, []]);
});
