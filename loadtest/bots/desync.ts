// The checks on what bots are sent. Each returns what is wrong, or null.
import { rulesOf } from '../../common/games/index.ts';
import type { MatchRecord } from '../../common/record/record.ts';
import { sameJson } from '../../common/record/sameJson.ts';
import { verifyRecord } from '../../common/record/verify.ts';
import { replay } from '../../common/replay.ts';
import type { SeenStep } from './Seat.ts';

/** A connection that was there before sees every step, in order. */
export function gapIn(seen: SeenStep, before: SeenStep | null): string | null {
  if (!before) return null;
  const expected = seen.matchId === before.matchId ? before.step + 1 : 1;
  return seen.step === expected ? null : `Step ${seen.step} came where ${expected} was due.`;
}

/** Two seats are shown the same step alike. */
export function disagreement(one: SeenStep, other: SeenStep | null): string | null {
  if (one.matchId !== other?.matchId || one.step !== other.step) return null;
  const isSame = one.events === other.events && sameJson(one.view, other.view);
  return isSame ? null : `Two seats were sent different states at step ${one.step}.`;
}

/** What was shown is what the rules make of the stored seed and moves. */
export function departureFrom(record: MatchRecord, seenSteps: (SeenStep | null)[]): string | null {
  try {
    verifyRecord(record);
  } catch (error) {
    return `The record of match ${record.id} is not sound: ${(error as Error).message}`;
  }
  const rules = rulesOf(record);
  const moves = record.steps.flatMap(({ move }) => move ?? []);
  const steps = replay(rules, record, moves);
  if (steps.length !== seenSteps.length)
    return `Match ${record.id} has ${steps.length} steps stored, and ${seenSteps.length} were shown.`;
  const wrong = steps.find(({ state, events }, index) => {
    const seen = seenSteps[index];
    return (
      seen && (!sameJson(seen.view, rules.view(state)) || seen.events !== JSON.stringify(events))
    );
  });
  return wrong ? `Step ${wrong.number} of match ${record.id} was not shown as it is stored.` : null;
}
