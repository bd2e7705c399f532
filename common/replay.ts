import { Random, streamKey } from './random.ts';
import { Refusal } from './refusals.ts';
import type { GameTypes, Move, Outcome, Rules } from './rules.ts';

/** With its moves, all that a match is. */
export interface Opening<G extends GameTypes = GameTypes> {
  setup: G['setup'];
  /** 32 bytes in hex. */
  seed: string;
  /** By seat; empty where a player gave none. */
  nonces: string[];
}

/** A match after its opening or after a move. Steps never change, so one can be tried and dropped. */
export interface Step<G extends GameTypes = GameTypes> extends Outcome<G> {
  /** 1 for the opening, then one more for each move. */
  number: number;
  key: Uint8Array;
  drawn: number;
}

export function firstStep<G extends GameTypes>(rules: Rules<G>, opening: Opening<G>): Step<G> {
  const key = streamKey(opening.seed, opening.nonces);
  const random = new Random(key);
  const { state, events } = rules.start(opening.setup, random);
  return { number: 1, state, events, key, drawn: random.drawn };
}

/** Throws a `Refusal` for a move that the rules do not allow. */
export function nextStep<G extends GameTypes>(
  rules: Rules<G>,
  step: Step<G>,
  move: Move<G>,
): Step<G> {
  const reason = rules.refusal(step.state, move);
  if (reason) throw new Refusal(reason);
  const random = new Random(step.key, step.drawn);
  const { state, events } = rules.apply(step.state, move, random);
  return { number: step.number + 1, state, events, key: step.key, drawn: random.drawn };
}

/** Every step of a match, from its opening. */
export function replay<G extends GameTypes>(
  rules: Rules<G>,
  opening: Opening<G>,
  moves: Move<G>[],
): Step<G>[] {
  let step = firstStep(rules, opening);
  const steps = [step];
  for (const move of moves) {
    step = nextStep(rules, step, move);
    steps.push(step);
  }
  return steps;
}
