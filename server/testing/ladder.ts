import { sensibleBot } from '../../common/games/roulette/bot.ts';
import { rouletteLadder } from '../../common/games/roulette/ladder.ts';
import { rouletteRules as rules } from '../../common/games/roulette/rules.ts';
import { ladderCharacter } from '../../common/house.ts';
import { firstStep, nextStep } from '../../common/replay.ts';
import { rouletteSolver } from '../games/roulette/solver.ts';
import { numberedSeed } from './seeds.ts';

const MOST_STEPS = 22;

/** A seed with which a sensible player in seat 0 soon beats this step of Roulette's ladder. */
export function winningSeed(ladderStep, nonce = '') {
  const bots = [sensibleBot, rouletteLadder(rouletteSolver())[ladderCharacter(ladderStep)]];
  for (let number = 0; ; number++) {
    const seed = numberedSeed(number);
    let step = firstStep(rules, { setup: rules.setup, seed, nonces: [nonce, ''] });
    while (!step.state.result && step.number < MOST_STEPS) {
      const { state } = step;
      const seat = state.activeSeat;
      step = nextStep(
        rules,
        step,
        bots[seat].move(rules.view(state), seat, rules.secret(state, seat)),
      );
    }
    if (step.state.result?.winners[0] === 0) return seed;
  }
}
