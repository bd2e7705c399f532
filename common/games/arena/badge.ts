// What the lobby knows of characters. It imports no catalog, so that the lobby stays light.
import type { Job } from './types.ts';

/** What others see of a character before a duel. */
export interface Badge {
  job: Job;
  level: number;
}

export const WIDEST_LEVEL_GAP = 2;

export function isWithinGap(level: number, other: number): boolean {
  return Math.abs(level - other) <= WIDEST_LEVEL_GAP;
}

export const SEATING_REFUSALS = {
  no_character: 'Create a character for this game first.',
  level_gap: `A public table seats only players within ${WIDEST_LEVEL_GAP} levels of each other.`,
} as const;
