import { expect, test } from 'vitest';
import { SHOT_MS, SWING_MS } from '../../pace.ts';
import { firstStep, nextStep } from '../../replay.ts';
import { sensibleBot } from './bot.ts';
import { animationMs, shotTimes, thinkMs } from './pace.ts';
import { rouletteRules as rules } from './rules.ts';

const opening = firstStep(rules, { setup: rules.setup, seed: '0'.repeat(64), nonces: ['', ''] });
const ROUNDS = { L: 'live', B: 'blank' };

/** Seat 0 is to move, and these rounds are left. */
function position(rounds, { searched = false, own = {}, enemy = {} } = {}) {
  const [first, second] = opening.state.duelists;
  const state = {
    ...opening.state,
    turn: 9,
    activeSeat: 0,
    cylinder: [...rounds.padStart(6, 'B')].map((letter) => ROUNDS[letter]),
    chamberIndex: 6 - rounds.length,
    searched,
    duelists: [
      { ...first, ...own },
      { ...second, ...enemy },
    ],
  };
  return { ...opening, state };
}

const viewOf = ({ state }) => rules.view(state);

test.each([
  ['an uncertain round', 'LB', {}, 'enemy', 'tense'],
  ['only live rounds', 'LL', {}, 'enemy', 'brisk'],
  ['only blanks', 'BB', {}, 'self', 'brisk'],
  ['a searched round', 'LB', { searched: true }, 'enemy', 'brisk'],
  ['a sure hit on the last heart', 'L', { enemy: { hp: 1 } }, 'enemy', 'tense'],
  ['a Bomb on two hearts', 'L', { own: { bombArmed: true }, enemy: { hp: 2 } }, 'enemy', 'tense'],
  ['a sure blank at the last heart', 'B', { own: { hp: 1 } }, 'self', 'brisk'],
  ['a searched blank at the last heart', 'BL', { searched: true, own: { hp: 1 } }, 'self', 'tense'],
])('a shot with %s', (_, rounds, fields, target, pace) => {
  expect(shotTimes(viewOf(position(rounds, fields)), target)).toBe(SHOT_MS[pace]);
});

test('neither an animation nor the house’s pause tells what a Search has found', () => {
  const lengths = ['LBLB', 'BLLB'].map((rounds) => {
    let step = position(rounds, { own: { items: ['search'] } });
    const moves = [
      { type: 'useItem', slot: 0 },
      { type: 'aim', target: 'enemy' },
      { type: 'fire' },
    ];
    return moves.map((move) => {
      const before = viewOf(step);
      step = nextStep(rules, step, { ...move, seat: 0, turn: 9 });
      const view = viewOf(step);
      return [
        animationMs(step.events, view, before),
        sensibleBot.pauseMs(step.events, view, 0, before),
      ];
    });
  });
  expect(lengths[0]).toEqual(lengths[1]);
});

test('the house thinks only about a round in doubt, and only once', () => {
  const [doubt, forced] = ['LB', 'LL'].map((rounds) => viewOf(position(rounds)));
  expect(thinkMs([{ type: 'shot' }], doubt)).toBeGreaterThan(SWING_MS);
  expect(thinkMs([{ type: 'shot' }], forced)).toBe(SWING_MS);
  expect(thinkMs([{ type: 'aim' }], doubt)).toBe(SWING_MS);
  expect(thinkMs([{ type: 'item' }], doubt)).toBe(0);
});

test('a later loading takes under half as long as the first', () => {
  const load = [{ type: 'load' }];
  expect(animationMs(load, viewOf(position('LB')))).toBeLessThan(
    animationMs(load, viewOf(opening)) / 2,
  );
});
