// Towers against monsters, within one tick. These change the state that they are given.
import { isWithin } from './field.ts';
import { chainFrom } from './towers.ts';
import type { Monster, Shot, State, Tower, TowerStats } from './types.ts';
import type { Version } from './versions.ts';

/** However thick the armour, one part in this many gets through. */
const MIN_DAMAGE_DIVISOR = 5;

/** Updates a tower's `inRange`. The list is replaced, because earlier states share it. */
function trackTargets(tower: Tower, range: number, monsters: Monster[]): void {
  const near: number[] = [];
  for (const monster of monsters) if (isWithin(tower, monster, range)) near.push(monster.id);
  const before = tower.inRange;
  if (near.length === before.length && near.every((id) => before.includes(id))) return;
  const stayed = before.filter((id) => near.includes(id));
  tower.inRange = [...stayed, ...near.filter((id) => !before.includes(id))];
}

export function fire(state: State, tower: Tower, stats: TowerStats): void {
  const { tick, monsters } = state;
  trackTargets(tower, stats.range, monsters);
  const [first] = tower.inRange;
  if (first === undefined || (tower.firedAt > 0 && tick < tower.firedAt + stats.cooldownTicks))
    return;
  const { x, y } = monsters.find(({ id }) => id === first) as Monster;
  tower.firedAt = tick;
  tower.firedOn = first;
  state.shots.push({ x, y, target: first, hitsAt: tick + stats.flightTicks, stats });
}

/** A weaker slowing or poison never replaces a stronger one that still holds. */
function hit(monster: Monster, stats: TowerStats, tick: number, version: Version): void {
  const { damage, slowPercent, poison, lingerTicks } = stats;
  const isArmourBroken = version.slowingBreaksArmour && monster.slowedUntil > tick;
  const armour = stats.piercesArmour || isArmourBroken ? 0 : monster.spec.armour;
  monster.hp -= Math.max(damage - armour, Math.ceil(damage / MIN_DAMAGE_DIVISOR));
  if (slowPercent > 0 && (monster.slowedUntil <= tick || slowPercent >= monster.slowPercent))
    Object.assign(monster, { slowPercent, slowedUntil: tick + lingerTicks });
  if (poison > 0 && (monster.poisonedUntil <= tick || poison >= monster.poison))
    Object.assign(monster, { poison, poisonedUntil: tick + lingerTicks });
}

/** A shot whose target has died is lost, unless it bursts where the target was. */
function victimsOf(shot: Shot, target: Monster | undefined, { monsters, setup }: State): Monster[] {
  const { splash, chain } = shot.stats;
  if (splash > 0) return monsters.filter((monster) => isWithin(shot, monster, splash));
  return target ? chainFrom(target, monsters, chain, setup.chainReach) : [];
}

export function landShots(state: State, version: Version): void {
  const { tick, monsters } = state;
  for (const shot of state.shots) {
    const target = monsters.find(({ id }) => id === shot.target);
    if (target) [shot.x, shot.y] = [target.x, target.y];
    if (shot.hitsAt > tick) continue;
    for (const victim of victimsOf(shot, target, state)) hit(victim, shot.stats, tick, version);
  }
  state.shots = state.shots.filter(({ hitsAt }) => hitsAt > tick);
}
