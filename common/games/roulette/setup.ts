import { CHAMBERS } from '../../cylinder.ts';
import { type Duelist, ITEMS, type Options, type Setup } from './types.ts';

export const SETUP: Setup = {
  maxHp: 5,
  chambers: CHAMBERS,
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

export const HEARTS = { min: 1, max: 8 };

/** The order of the items decides the draws, so it is always that of `ITEMS`. */
export function withOptions(setup: Setup, { hearts = setup.maxHp, items }: Options): Setup {
  const dealt = items && { items: ITEMS.filter((item) => items.includes(item)) };
  return { ...setup, maxHp: hearts, ...dealt };
}

/** Whether the solver knows the game with these numbers. It was solved for the standard ones. */
export function isSolved(setup: Setup): boolean {
  const numbers = ['maxHp', 'chambers', 'slots', 'itemsPerDeal', 'bombDamage'] as const;
  return (
    numbers.every((name) => setup[name] === SETUP[name]) &&
    (setup.items ?? ITEMS).length === ITEMS.length
  );
}
