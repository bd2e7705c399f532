import { Random, streamKey } from './random.ts';
import { type Reason, Refusal } from './refusals.ts';
import type { Beat, GameTypes, Move, Played, RealTimeRules, Rules, Transition } from './rules.ts';

/** A match's starting data. Together with the moves, it determines the whole match. */
export interface Opening<G extends GameTypes = GameTypes> {
  setup: G['setup'];
  /** 32 bytes in hex. */
  seed: string;
  /** By seat; empty where a player gave none. */
  nonces: string[];
}

/** A match after its opening or after a move. Steps are immutable, so one can be tried and discarded. */
export interface Step<G extends GameTypes = GameTypes> extends Transition<G> {
  /** 1 for the opening, then one more for each move. */
  number: number;
  key: Uint8Array;
  drawn: number;
}

export function firstStep<G extends GameTypes>(rules: Rules<G>, opening: Opening<G>): Step<G> {
  const key = streamKey(opening.seed, opening.nonces);
  const random = new Random(key);
  const { state, events } = rules.start(opening.setup, random, opening.nonces.length);
  return { number: 1, state, events, key, drawn: random.drawn };
}

function afterMove<G extends GameTypes>(rules: Rules<G>, step: Step<G>, move: Move<G>): Step<G> {
  const reason = rules.refusal(step.state, move);
  if (reason) throw new Refusal(reason);
  const random = new Random(step.key, step.drawn);
  const { state, events } = rules.apply(step.state, move, random);
  return { number: step.number + 1, state, events, key: step.key, drawn: random.drawn };
}

export interface TriedBeat<G extends GameTypes> {
  /** If nothing happened, the same step as before, at a later tick. */
  step: Step<G>;
  /** The beat to store. Null if nothing happened, since the next beat implies the ticks before it. */
  beat: Beat<G> | null;
  /** Each move's refusal, or null if it was accepted. */
  refusals: (Reason | null)[];
}

/** Advances a real-time match by some ticks, and then applies the moves that are allowed. */
export function tryBeat<G extends GameTypes>(
  rules: RealTimeRules<G>,
  step: Step<G>,
  ticks: number,
  wanted: Move<G>[],
): TriedBeat<G> {
  const random = new Random(step.key, step.drawn);
  let { state, events } = rules.advance(step.state, ticks, random);
  const beat: Beat<G> = { type: 'beat', tick: rules.tickOf(state), moves: [] };
  const refusals = wanted.map((move) => {
    const reason = rules.refusal(state, move);
    if (reason) return reason;
    const next = rules.apply(state, move, random);
    [state, events] = [next.state, [...events, ...next.events]];
    beat.moves.push(move);
    return null;
  });
  const later = { ...step, state, drawn: random.drawn };
  if (events.length + beat.moves.length === 0) return { step: later, beat: null, refusals };
  return { step: { ...later, number: step.number + 1, events }, beat, refusals };
}

function afterBeat<G extends GameTypes>(rules: Rules<G>, step: Step<G>, beat: Beat<G>): Step<G> {
  if (rules.kind !== 'realTime') throw new Refusal('bad_input');
  const ticks = beat.tick - rules.tickOf(step.state);
  const tried = tryBeat(rules, step, Math.max(0, ticks), beat.moves);
  const reason = tried.refusals.find(Boolean);
  if (reason) throw new Refusal(reason);
  if (tried.beat?.tick !== beat.tick) throw new Refusal('stale_turn');
  return tried.step;
}

export function isBeat<G extends GameTypes>(played: Played<G>): played is Beat<G> {
  return played.type === 'beat';
}

/** Throws a `Refusal` for a move that the rules do not allow. */
export function nextStep<G extends GameTypes>(
  rules: Rules<G>,
  step: Step<G>,
  played: Played<G>,
): Step<G> {
  return isBeat(played) ? afterBeat(rules, step, played) : afterMove(rules, step, played);
}

/** Every step of a match, from its opening. */
export function replay<G extends GameTypes>(
  rules: Rules<G>,
  opening: Opening<G>,
  moves: Played<G>[],
): Step<G>[] {
  let step = firstStep(rules, opening);
  const steps = [step];
  for (const move of moves) {
    step = nextStep(rules, step, move);
    steps.push(step);
  }
  return steps;
}
