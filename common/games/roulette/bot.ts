import type { Bot } from '../../rules.ts';
import type { Strength } from '../../wire.ts';
import { animationMs, thinkMs } from './pace.ts';
import { type Action, liveChanceIn, moveFor, type Position, positionOf } from './position.ts';
import { SETUP } from './setup.ts';
import { bestOf, type Chances, type Solver, TOLERANCE } from './solver/Solver.ts';
import type { Roulette, View } from './types.ts';

/** `choose` must not depend on the aim, or the bot could change its choice between aiming and firing. */
export function botOf(choose: (position: Position, view: View) => Action): Bot<Roulette> {
  return {
    move: (view, seat, peek) =>
      view.activeSeat === seat ? moveFor(choose(positionOf(view, peek), view), view) : null,
    pauseMs: (events, view, _seat, before) =>
      animationMs(events, view, before) + thinkMs(events, view),
    thinkMs,
  };
}

/** Heals late, uses items at random, and counts the rounds only when they leave no doubt. */
function careless(position: Position, { turn, maxHp }: View): Action {
  const { hp, enemyHp, items, live, peek, bombArmed } = position;
  const roll = (turn * 7 + hp * 3 + enemyHp + live * 5) % 6;
  if (hp <= 2 && hp < maxHp && items.includes('heal')) return 'heal';
  if (roll < 2 && !peek && items.includes('search')) return 'search';
  if (roll === 2 && !bombArmed && items.includes('bomb')) return 'bomb';
  const liveChance = liveChanceIn(position);
  const isDaring = liveChance === 0 || (liveChance < 1 && roll === 5);
  return isDaring ? 'fireSelf' : 'fireEnemy';
}

/** Heals, searches when in doubt, bombs a likely hit, and keeps the turn on a likely blank. */
export function sensible(position: Position, { maxHp }: Pick<View, 'maxHp'> = SETUP): Action {
  const { hp, enemyHp, items, bombArmed } = position;
  const liveChance = liveChanceIn(position);
  if (liveChance === 1 && enemyHp <= (bombArmed ? SETUP.bombDamage : 1)) return 'fireEnemy';
  if (hp < maxHp && items.includes('heal')) return 'heal';
  if (liveChance > 0 && liveChance < 1 && items.includes('search')) return 'search';
  if (liveChance > 0.5 && enemyHp > 1 && !bombArmed && items.includes('bomb')) return 'bomb';
  return liveChance < 0.5 ? 'fireSelf' : 'fireEnemy';
}

/** Of the best actions, the one that a sensible player would take, or else the one that wastes least. */
export function naturalBest(position: Position, chances: Chances): Action {
  const best = bestOf(chances);
  const likelyShot = liveChanceIn(position) < 0.5 ? 'fireSelf' : 'fireEnemy';
  const preferred: Action[] = [
    sensible(position),
    'heal',
    likelyShot,
    'search',
    'bomb',
    'fireEnemy',
    'fireSelf',
  ];
  return preferred.find((action) => (chances[action] ?? -1) >= best - TOLERANCE) as Action;
}

export const sensibleBot = botOf(sensible);

export function rouletteBots(solver: Solver): Record<Strength, Bot<Roulette>> {
  return {
    careless: botOf(careless),
    sensible: sensibleBot,
    // The solver knows only the standard number of hearts.
    perfect: botOf((position, view) =>
      view.maxHp === SETUP.maxHp
        ? naturalBest(position, solver.chances(position))
        : sensible(position, view),
    ),
  };
}
