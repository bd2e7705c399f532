// What a tower costs and does, at each level.
import { isWithin } from './field.ts';
import type { Point, RunNumbers, Setup, ShownTower, TowerSpec } from './types.ts';

/** The same tower with more damage, poison and range. */
export function boosted(spec: TowerSpec, damagePercent: number, rangePercent: number): TowerSpec {
  const plus = (value: number, percent: number): number =>
    Math.floor((value * (100 + percent)) / 100);
  return {
    ...spec,
    damage: plus(spec.damage, damagePercent),
    poison: plus(spec.poison, damagePercent),
    range: plus(spec.range, rangePercent),
  };
}

export function atLevel(numbers: RunNumbers, spec: TowerSpec, level: number): TowerSpec {
  const gained = level - 1;
  return boosted(
    spec,
    gained * numbers.damagePercentPerLevel,
    gained * numbers.rangePercentPerLevel,
  );
}

export function specOf({ squad }: Setup, kind: string): TowerSpec | undefined {
  return squad.find((spec) => spec.kind === kind);
}

export function statsOf(
  setup: Setup,
  { kind, level }: Pick<ShownTower, 'kind' | 'level'>,
): TowerSpec {
  return atLevel(setup, specOf(setup, kind) as TowerSpec, level);
}

export function upgradeCost({ upgradeValue, price }: TowerSpec): number {
  return Math.round(upgradeValue * price);
}

export function refundFor({ spent }: ShownTower): number {
  return Math.floor(spent / 2);
}

/** The monsters that a chained hit reaches. Each jump goes to the oldest monster within reach. */
export function chainFrom<T extends Point>(
  first: T,
  monsters: T[],
  jumps: number,
  reach: number,
): T[] {
  const chain = [first];
  for (let last: T | undefined = first; last && chain.length <= jumps; ) {
    const from: T = last;
    last = monsters.find((other) => !chain.includes(other) && isWithin(from, other, reach));
    if (last) chain.push(last);
  }
  return chain;
}
