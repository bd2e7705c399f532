import type { Duelist, Setup } from './types.ts';

export const SETUP: Setup = {
  maxHp: 5,
  chambers: 6,
  slots: 6,
  itemsPerDeal: 3,
  bombDamage: 2,
  timeoutsToForfeit: 2,
  aimsPerTurn: 200,
  turnMs: 30_000,
  tossMs: 2200,
  shotMs: 2600,
  loadMs: 4200,
};

export function freshDuelist(setup: Setup): Duelist {
  return { hp: setup.maxHp, aim: 'self', items: Array(setup.slots).fill(''), bombArmed: false };
}
