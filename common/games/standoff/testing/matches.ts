import { recordOf } from '../../../record/record.ts';
import { firstStep, nextStep } from '../../../replay.ts';
import { standoffRules as rules } from '../rules.ts';

export const seedOf = (number) => number.toString(16).padStart(64, '0');

export function startOf(seats, options, number) {
  return {
    id: '3f0c7d52-6b1e-4c89-9a54-0d2e8b7a1c66',
    game: 'standoff',
    rulesVersion: rules.version,
    options,
    players: Array.from({ length: seats }, (_, seat) => ({
      id: `player-${seat}`,
      name: `Player ${seat}`,
      bot: true,
    })),
    setup: rules.withOptions(rules.setup, options),
    seed: seedOf(number),
    nonces: Array(seats).fill(''),
    startedAt: 1_800_000_000_000,
  };
}

/** Plays the moves that `choose` gives until the match ends. A refused move throws. */
export function playMatch(start, choose, maxSteps = 20_000) {
  const steps = [firstStep(rules, start)];
  const moves = [];
  while (!steps.at(-1).state.result) {
    if (steps.length > maxSteps) throw new Error('The match does not end.');
    moves.push(choose(steps.at(-1).state));
    steps.push(nextStep(rules, steps.at(-1), moves.at(-1)));
  }
  const end = { result: steps.at(-1).state.result, endedAt: start.startedAt + 1 };
  const record = () => JSON.parse(JSON.stringify(recordOf(start, moves, end)));
  return { steps, moves, record };
}
