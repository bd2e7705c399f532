import { rouletteRules as rules } from '../../../../common/games/roulette/rules.ts';
import { firstStep, nextStep } from '../../../../common/replay.ts';
import { numberedSeed } from '../../../testing/seeds.ts';

export const asBot = (bot) => (state) =>
  bot.move(rules.view(state), state.activeSeat, rules.secret(state, state.activeSeat));

export function legalMoves(state) {
  const { activeSeat: seat, turn } = state;
  return [
    { type: 'fire', seat, turn },
    { type: 'aim', seat, target: state.duelists[seat].aim === 'self' ? 'enemy' : 'self' },
    ...[0, 1, 2, 3, 4, 5].map((slot) => ({ type: 'useItem', seat, turn, slot })),
  ].filter((move) => !rules.refusal(state, move));
}

/** A whole match. Each player is a function from the state to a move. */
export function playMatch(number, players) {
  const steps = [
    firstStep(rules, { setup: rules.setup, seed: numberedSeed(number), nonces: ['', ''] }),
  ];
  const moves = [];
  for (let step = steps[0]; !step.state.result; step = steps.at(-1)) {
    moves.push(players[step.state.activeSeat](step.state));
    steps.push(nextStep(rules, step, moves.at(-1)));
  }
  return { steps, moves, winners: steps.at(-1).state.result.winners };
}
