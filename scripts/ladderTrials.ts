// Seeded matches between two ways of playing Roulette, for the ladder's figures and its test.
import type { Choose } from '../common/games/roulette/ladder.ts';
import { moveFor, positionOf } from '../common/games/roulette/position.ts';
import { rouletteRules as rules } from '../common/games/roulette/rules.ts';
import { bestOf, type Solver } from '../common/games/roulette/solver/Solver.ts';
import { firstStep, nextStep } from '../common/replay.ts';

export interface Estimate {
  mean: number;
  /** Half the width of the 95% confidence interval. */
  margin: number;
}

export interface Trial {
  /** 1 if the first player won, and otherwise 0. */
  won: number;
  /**
   * One half, plus the winning chance that the second player's mistakes cost, less the first's. That
   * is `won` without the luck, which averages to zero, so it has the same mean and varies less.
   */
  withoutLuck: number;
}

function play(solver: Solver, players: Choose[], match: number): Trial {
  const seed = match.toString(16).padStart(64, '0');
  let step = firstStep(rules, { setup: rules.setup, seed, nonces: ['', ''] });
  let withoutLuck = 0.5;
  while (!step.state.result) {
    const { activeSeat: seat } = step.state;
    const view = rules.view(step.state);
    const position = positionOf(view, rules.secret(step.state, seat));
    const action = (players[seat] as Choose)(position);
    const chances = solver.chances(position);
    withoutLuck += (seat === 0 ? -1 : 1) * (bestOf(chances) - (chances[action] as number));
    const move = moveFor(action, view);
    step = nextStep(
      rules,
      step,
      move.type === 'aim' ? { ...move, type: 'fire', turn: view.turn } : move,
    );
  }
  return { won: Number(step.state.result.winners[0] === 0), withoutLuck };
}

/** Every call plays the same seeds, so that two results can be compared match by match. */
export function trials(solver: Solver, one: Choose, other: Choose, matches: number): Trial[] {
  return Array.from({ length: matches }, (_, match) => play(solver, [one, other], match));
}

export function estimate(samples: number[]): Estimate {
  const mean = samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
  const squares = samples.reduce((sum, sample) => sum + (sample - mean) ** 2, 0);
  return { mean, margin: 1.96 * Math.sqrt(squares / (samples.length - 1) / samples.length) };
}

/** How much more often the first of two players wins against the same opponent. */
export function gainOf(changed: Trial[], usual: Trial[]): Estimate {
  return estimate(changed.map((trial, at) => trial.withoutLuck - (usual[at] as Trial).withoutLuck));
}
