// Loaded only when a match has ended, since it brings the rules of every game along.
import { Flaw } from '../../common/record/Flaw.ts';
import { verifyRecord } from '../../common/record/verify.ts';
import type { Testimony } from './Witness.ts';

export type Verdict =
  { kind: 'sound'; steps: number; seedHash: string } | { kind: 'flawed'; flaw: Flaw };

export function check(record: unknown, testimony: Testimony | null): Verdict {
  try {
    const { steps, seedHash } = verifyRecord(record, testimony ?? undefined);
    return { kind: 'sound', steps: steps.length, seedHash };
  } catch (error) {
    if (error instanceof Flaw) return { kind: 'flawed', flaw: error };
    throw error;
  }
}
