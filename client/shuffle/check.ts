// Loaded only when a match has ended, since it imports the rules of every game.
import { RecordError } from '../../common/record/RecordError.ts';
import { verifyRecord } from '../../common/record/verify.ts';
import type { Observation } from './MatchObserver.ts';

export type Verdict =
  { kind: 'sound'; steps: number; seedHash: string } | { kind: 'flawed'; flaw: RecordError };

export function check(record: unknown, observation: Observation | null): Verdict {
  try {
    const { steps, seedHash } = verifyRecord(record, observation ?? undefined);
    return { kind: 'sound', steps: steps.length, seedHash };
  } catch (error) {
    if (error instanceof RecordError) return { kind: 'flawed', flaw: error };
    throw error;
  }
}
