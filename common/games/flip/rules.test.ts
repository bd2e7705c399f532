import fc from 'fast-check';
import { expect, test } from 'vitest';
import { recordOf } from '../../record/record.ts';
import { verifyRecord } from '../../record/verify.ts';
import { firstStep, replay, tryBeat } from '../../replay.ts';
import { flipRules as rules } from './rules.ts';

const OPENING = { setup: rules.setup, seed: '00'.repeat(32), nonces: ['', '', '', ''] };
const START = firstStep(rules, OPENING);

const flip = (seat, card) => ({ type: 'flip', seat, card });
const leave = (seat) => ({ type: 'forfeit', seat, cause: 'left' });
const after = (step, ticks, ...moves) => tryBeat(rules, step, ticks, moves).step;
const resultOf = (...moves) => after(after(START, 1, ...moves), 500).state.result;

test('the last click on a card wins it, and the most cards win the round', () => {
  expect(resultOf(flip(0, 0), flip(1, 0), flip(1, 1), flip(2, 2))).toEqual({
    winners: [1],
    ending: 'time',
    places: [3, 1, 2, 3],
  });
});

test('a tie has several winners', () => {
  expect(resultOf(flip(0, 0), flip(3, 1)).winners).toEqual([0, 3]);
});

test('the board freezes after ten seconds', () => {
  expect(tryBeat(rules, START, 199, [flip(0, 0)]).refusals).toEqual([null]);
  expect(tryBeat(rules, START, 200, [flip(0, 0)]).refusals[0].code).toBe('not_playing');
});

test('a 13th flip within any second is refused, for that player alone', () => {
  const twelve = Array.from({ length: 12 }, (_, card) => flip(0, card));
  const busy = after(START, 10, ...twelve);
  const codes = (ticks) =>
    tryBeat(rules, busy, ticks, [flip(0, 15), flip(1, 15)]).refusals.map((reason) => reason?.code);
  expect([codes(19), codes(20)]).toEqual([
    ['too_fast', undefined],
    [undefined, undefined],
  ]);
});

test('a leaver neither flips nor wins, and the last one in wins at once', () => {
  expect(resultOf(flip(0, 0), flip(0, 1), flip(1, 2), leave(0)).winners).toEqual([1]);
  expect(tryBeat(rules, START, 0, [leave(0), flip(0, 0)]).refusals[1].code).toBe('out_of_round');
  expect(after(START, 1, leave(0), leave(0), leave(1), leave(3)).state.result).toEqual({
    winners: [2],
    ending: 'last_in',
    places: [2, 2, 1, 2],
  });
});

test('the stored beats of any round replay to the same end, and a changed tick does not verify', () => {
  const flips = fc.array(fc.tuple(fc.nat(3), fc.nat(15)), { maxLength: 20 });
  const beats = fc.array(fc.tuple(fc.nat(9), flips), { maxLength: 60 });
  const check = (wanted) => {
    const stored = [];
    let step = START;
    for (const [ticks, clicks] of [...wanted, [200, []]]) {
      const tried = tryBeat(
        rules,
        step,
        ticks,
        clicks.map((click) => flip(...click)),
      );
      if (tried.beat) stored.push(tried.beat);
      step = tried.step;
    }
    expect(replay(rules, OPENING, stored).at(-1)).toEqual(step);

    const players = Array(4).fill({ id: 'a', name: 'a', bot: false });
    const start = { ...OPENING, id: 'm', game: 'flip', rulesVersion: 1, players, startedAt: 0 };
    const record = recordOf(start, stored, { result: step.state.result, endedAt: 0 });
    verifyRecord(record);
    record.steps.at(-1).move.tick += 1;
    expect(() => verifyRecord(record)).toThrow('the rules refuse');
  };
  fc.assert(fc.property(beats, check), { seed: 1, numRuns: 50 });
});
