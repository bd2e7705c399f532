// The mistakes whose best move this tab has shown, so that a review can keep back the others.
import { signal } from '@preact/signals';
import { stored } from '../stored.ts';

const kept = stored<{ matchId: string; steps: number[] }>('sessionStorage', 'seenMistakes');
const seen = signal(kept.read());

export function seenSteps(matchId: string): number[] {
  return seen.value?.matchId === matchId ? seen.value.steps : [];
}

export function markSeen(matchId: string, steps: number[]): void {
  seen.value = { matchId, steps: [...new Set([...seenSteps(matchId), ...steps])] };
  kept.write(seen.value);
}
