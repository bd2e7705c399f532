// Advances a run tick by tick: spawning, walking, fighting and clearing stages.
import { Endings } from '../../endings.ts';
import type { Transition } from '../../rules.ts';
import { fire, landShots } from './combat.ts';
import { HOUSE_RADIUS, lengthOf, pointAt, TICKS_PER_SECOND } from './field.ts';
import { statsOf } from './towers.ts';
import type { Defense, DefenseEvent, Monster, MonsterSpec, Setup, Stage, State } from './types.ts';
import type { Version } from './versions.ts';

/** Subunits in one unit of distance. A tick's walk is then a whole number of them, at any speed and any slowing. */
export const SUBUNITS = 100 * TICKS_PER_SECOND;

/** Poison and healing take effect this many times a second. */
const PULSES_PER_SECOND = 2;

export function gemsFor(setup: Setup, score: number): number {
  return Math.floor(score / setup.scorePerGem);
}

export function goldFor(setup: Setup, { gold }: MonsterSpec, stage: number): number {
  return gold + Math.floor(stage / setup.stagesPerBonus);
}

export const endings = new Endings<Defense>({
  tally: ({ setup, score }) => ({ score, gems: gemsFor(setup, score) }),
  places: () => [1],
});

/** Runs ticks on a copy of the state: copying it for each would cost more than the ticks. */
class Simulation {
  readonly state: State;
  readonly events: DefenseEvent[] = [];
  private readonly houseSubunits: number;
  /** Each tower's stats. Only moves change them, so they are worked out once. */
  private readonly stats: ReturnType<typeof statsOf>[];

  constructor(
    before: State,
    private readonly version: Version,
  ) {
    const copyOf = <T>(things: T[]): T[] => things.map((thing) => ({ ...thing }));
    const { towers, monsters, shots } = before;
    this.state = {
      ...before,
      towers: copyOf(towers),
      monsters: copyOf(monsters),
      shots: copyOf(shots),
    };
    this.houseSubunits = (lengthOf(before.path) - HOUSE_RADIUS / 2) * SUBUNITS;
    this.stats = towers.map((tower) => statsOf(before.setup, tower));
  }

  tick(): void {
    const { state } = this;
    state.tick += 1;
    if (state.breakTicks > 0) {
      state.breakTicks -= 1;
      if (state.breakTicks === 0) this.events.push({ type: 'stage', stage: state.stage });
      return;
    }
    const isSpawning = this.spawn();
    for (const monster of state.monsters) this.walk(monster);
    this.damageHouse();
    if (state.result) return;
    for (const [index, stats] of this.stats.entries()) {
      const tower = state.towers[index];
      if (tower) fire(state, tower, stats);
    }
    landShots(state, this.version);
    this.removeKilled();
    if (!isSpawning && state.monsters.length === 0) this.clearStage();
  }

  /** Returns false once all of the stage's monsters are out. */
  private spawn(): boolean {
    const { state } = this;
    const { groups, hpPercent } = state.setup.stages[state.stage - 1] as Stage;
    let before = 0;
    const group = groups.find(({ count }) => {
      before += count;
      return state.spawned < before;
    });
    if (!group || state.tick < state.nextSpawnAt) return group !== undefined;
    const spec = state.setup.monsters.find(({ kind }) => kind === group.monster) as MonsterSpec;
    const hp = Math.ceil((spec.hp * hpPercent) / 100);
    const unharmed = { slowPercent: 0, slowedUntil: 0, poison: 0, poisonedUntil: 0 };
    state.lastId += 1;
    state.monsters.push({
      id: state.lastId,
      x: 0,
      y: 0,
      spec,
      subunits: 0,
      hp,
      maxHp: hp,
      ...unharmed,
    });
    state.spawned += 1;
    state.nextSpawnAt = state.tick + spec.cooldownTicks;
    return true;
  }

  private walk(monster: Monster): void {
    const { tick, path } = this.state;
    const { speed, healPercent } = monster.spec;
    monster.subunits += speed * (monster.slowedUntil > tick ? 100 - monster.slowPercent : 100);
    const { x, y } = pointAt(path, Math.floor(monster.subunits / SUBUNITS));
    [monster.x, monster.y] = [x, y];
    if (tick % (TICKS_PER_SECOND / PULSES_PER_SECOND) !== 0) return;
    const healing = Math.floor((monster.maxHp * healPercent) / 100 / PULSES_PER_SECOND);
    if (monster.poisonedUntil > tick) monster.hp -= Math.floor(monster.poison / PULSES_PER_SECOND);
    else monster.hp = Math.min(monster.maxHp, monster.hp + healing);
  }

  private remove(isGone: (monster: Monster) => boolean): Monster[] {
    const { state } = this;
    const gone = state.monsters.filter(isGone);
    if (gone.length > 0) state.monsters = state.monsters.filter((monster) => !isGone(monster));
    return gone;
  }

  private damageHouse(): void {
    const { state } = this;
    for (const { spec } of this.remove(
      ({ subunits, hp }) => subunits >= this.houseSubunits && hp > 0,
    )) {
      state.houseHp = Math.max(0, state.houseHp - spec.attack);
      this.events.push({ type: 'breach', kind: spec.kind, houseHp: state.houseHp });
    }
    if (state.houseHp === 0) this.end([], 'fallen');
    // Monsters that poison has just killed must not be shot at.
    else this.removeKilled();
  }

  private removeKilled(): void {
    const { state } = this;
    for (const { spec } of this.remove(({ hp }) => hp <= 0)) {
      state.gold += goldFor(state.setup, spec, state.stage);
      state.score += spec.score;
    }
  }

  private clearStage(): void {
    const { state } = this;
    const { setup, stage } = state;
    const [gold, score] = [setup.goldPerStage * stage, setup.scorePerStage * stage];
    state.gold += gold;
    state.score += score;
    state.shots = [];
    this.events.push({ type: 'cleared', stage, gold, score });
    if (stage < setup.stages.length) {
      Object.assign(state, { stage: stage + 1, breakTicks: setup.laterBreakTicks, spawned: 0 });
      return;
    }
    state.score +=
      state.houseHp * setup.scorePerHouseHp + Math.floor(state.gold / setup.goldPerScore);
    this.end([0], 'held');
  }

  private end(winners: number[], ending: string): void {
    this.state.result = endings.resultOf(this.state, winners, ending);
    this.events.push(endings.eventOf(this.state, this.state.result));
  }
}

export function advance(before: State, ticks: number, version: Version): Transition<Defense> {
  if (before.result || before.paused || ticks === 0) return { state: before, events: [] };
  const simulation = new Simulation(before, version);
  const { state, events } = simulation;
  for (let tick = 0; tick < ticks && !state.result; tick++) simulation.tick();
  return { state, events };
}
