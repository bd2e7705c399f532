import { sensibleBot } from '../../common/games/roulette/bot.ts';
import { rouletteRules } from '../../common/games/roulette/rules.ts';
import { firstStep, nextStep } from '../../common/replay.ts';

export const numberedSeed = (number) => number.toString(16).padStart(64, '0');

/** The first seed whose opening passes the test. */
export function seedWhere(matches, nonces = ['', ''], rules = rouletteRules) {
  for (let number = 0; number < 500_000; number++) {
    const seed = numberedSeed(number);
    const opening = { setup: rules.setup, seed, nonces };
    if (matches(firstStep(rules, opening).state)) return seed;
  }
  throw new Error('No seed gives that opening.');
}

/** Seat 0 moves first; the cylinder starts with these rounds (L or B), and its slots with these items. */
export function seedFor(rounds, items = [], nonces = ['', '']) {
  return seedWhere(
    ({ activeSeat, cylinder, duelists }) =>
      activeSeat === 0 &&
      [...rounds].every((letter, index) => cylinder[index][0] === letter.toLowerCase()) &&
      items.every((item, slot) => duelists[0].items[slot] === item),
    nonces,
  );
}

/** Whether sensible players are done in 16 moves. In a browser, a usual match takes over a minute. */
export function isShort(seed, nonces) {
  const { setup, view, secret } = rouletteRules;
  let step = firstStep(rouletteRules, { setup, seed, nonces });
  while (!step.state.result && step.number <= 16) {
    const { state } = step;
    const move = sensibleBot.move(view(state), state.activeSeat, secret(state, state.activeSeat));
    step = nextStep(rouletteRules, step, move);
  }
  return step.state.result !== null && step.state.turn > 4;
}

export function shortSeed(nonces, from = 0) {
  for (let number = from; ; number++) {
    if (isShort(numberedSeed(number), nonces)) return numberedSeed(number);
  }
}
