import { expect, test } from 'vitest';
import { firstStep, nextStep } from '../../replay.ts';
import { monorailRules as rules } from './rules.ts';
import { STATION } from './setup.ts';
import { drawn } from './testing/drawing.ts';
import { isOneLoop } from './track.ts';
import { TRACKS } from './types.ts';

const OPENING = firstStep(rules, { setup: rules.setup, seed: '00'.repeat(32), nonces: [] });
const FIRST = OPENING.state.activeSeat;
const SECOND = 1 - FIRST;
const DECLARE = { type: 'declare' };

/** A list of tiles is laid. Each move is made by whoever is on turn. */
function moveIn({ activeSeat, turn }, wanted) {
  const move = Array.isArray(wanted) ? { type: 'lay', tiles: wanted } : wanted;
  return { seat: activeSeat, turn, ...move };
}

function after(...moves) {
  const play = (step, move) => nextStep(rules, step, moveIn(step.state, move));
  return moves.reduce(play, OPENING).state;
}

const SMALLEST_LOOP = [drawn(2, 0, '┐', '┘'), drawn(-1, 0, '┌', '└'), drawn(0, 1, '──')];

test('whoever closes the loop wins, with tiles left in the pile', () => {
  expect(after(...SMALLEST_LOOP.slice(0, 2))).toMatchObject({ result: null, activeSeat: FIRST });
  expect(after(...SMALLEST_LOOP)).toMatchObject({
    pile: 10,
    result: { winners: [FIRST], ending: 'loop' },
  });
});

test('track that runs into a side without any is no loop, whichever tile is wrong', () => {
  const loop = [...STATION, ...SMALLEST_LOOP.flat()];
  for (const [index, tile] of [...loop.entries()].slice(STATION.length)) {
    const closing = TRACKS.filter((track) => isOneLoop(loop.with(index, { ...tile, track })));
    expect(closing).toEqual([tile.track]);
  }
});

test('a loop that leaves a tile out ends nothing', () => {
  expect(after(drawn(0, -1, '─'), ...SMALLEST_LOOP).result).toBeNull();
});

test.each([
  ['no_tiles', []],
  ['too_many_tiles', drawn(2, 0, '────')],
  ['cell_taken', drawn(1, 0, '──')],
  ['cell_taken', [...drawn(2, 0, '─'), ...drawn(2, 0, '─')]],
  ['not_a_line', drawn(2, 0, '─ ─')],
  ['not_a_line', drawn(2, 0, '─┐', ' │')],
  ['not_touching', drawn(2, 1, '──')],
  ['edges_differ', drawn(2, 0, '│')],
  ['edges_differ', drawn(0, 1, '│')],
  ['edges_differ', drawn(2, 0, '─│')],
  ['stale_turn', { ...DECLARE, turn: 0 }],
  ['not_your_turn', { ...DECLARE, seat: SECOND }],
])('%s refuses %j', (code, move) => {
  expect(rules.refusal(OPENING.state, moveIn(OPENING.state, move)).code).toBe(code);
});

test('whoever empties the pile without closing the loop loses', () => {
  const rows = [2, 5, 8, 11, 14].map((x) => drawn(x, 0, '───'));
  const state = after(...rows);
  expect(rules.refusal(state, moveIn(state, drawn(17, 0, '──'))).code).toBe('pile_too_small');
  expect(after(...rows, drawn(17, 0, '─')).result).toEqual({
    winners: [FIRST],
    ending: 'empty_pile',
    places: FIRST === 0 ? [1, 2] : [2, 1],
  });
});

test('after a declaration the opponent builds anywhere, on one long clock', () => {
  const building = after(DECLARE, drawn(0, 2, '──'));
  expect(rules.clock(building)).toEqual(rules.clock(after(DECLARE)));
  expect(rules.clock(building)).toMatchObject({ seat: SECOND, ms: 180_000 });
  expect(rules.refusal(building, moveIn(building, DECLARE)).code).toBe('already_declared');
  const rest = drawn(-1, 0, '┌  ┐', '│  │', '└  ┘');
  expect(after(DECLARE, drawn(0, 2, '──'), rest).result.winners).toEqual([SECOND]);
});

test('the declarer wins if the builder gives up or runs out of time', () => {
  for (const move of [{ type: 'timeout' }, { type: 'forfeit', cause: 'surrender' }])
    expect(after(DECLARE, move).result.winners).toEqual([FIRST]);
});
