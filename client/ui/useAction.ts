import { useSignal } from '@preact/signals';
import { codeOf, explain } from '../refusals.ts';

export interface Action {
  isBusy: boolean;
  /** Why the last run was refused, in the player's language. */
  problem: string;
  /** Does nothing while an earlier run is under way. */
  run(work: () => Promise<unknown>): Promise<void>;
}

/** The state of a form or button that asks the server for something. `reasons` rewords refusals. */
export function useAction(reasons?: Record<string, string>): Action {
  const isBusy = useSignal(false);
  const refused = useSignal('');

  async function run(work: () => Promise<unknown>): Promise<void> {
    if (isBusy.value) return;
    isBusy.value = true;
    refused.value = '';
    try {
      await work();
    } catch (error) {
      refused.value = codeOf(error);
    }
    isBusy.value = false;
  }

  return { isBusy: isBusy.value, problem: refused.value && explain(refused.value, reasons), run };
}
