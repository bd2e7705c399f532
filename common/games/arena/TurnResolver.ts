import {
  type ArenaEvent,
  type Condition,
  type Effect,
  type Fighter,
  type Side,
  type Skill,
  STAT_NAMES,
  type State,
  type Stats,
} from './types.ts';

export function sizeOf({ fixed, shares }: Effect, stats: Stats): number {
  const share = STAT_NAMES.reduce((sum, name) => sum + (shares[name] ?? 0) * stats[name], 0);
  return fixed + Math.floor(share / 100);
}

export function conditionOf({ hp, mp, guard, poison, poisonTurns, dazed }: Condition): Condition {
  return { hp, mp, guard, poison, poisonTurns, dazed };
}

/** Resolves one turn, up to the start of the next that someone can take, on a copy of the state. */
export class TurnResolver {
  readonly state: State;
  readonly events: ArenaEvent[] = [];

  /** `vary` gives a percentage to add to a blow. */
  constructor(
    before: State,
    private readonly vary: () => number,
  ) {
    this.state = { ...before, sides: before.sides.map((side) => ({ ...side })) };
  }

  /** Applies a skill's effects in order, and stops at a knockout. */
  use(skill: Skill): void {
    const { activeSeat: seat } = this.state;
    const own = this.side(seat);
    own.mp -= skill.cost;
    own.turnsTaken += 1;
    own.dazed = false;
    this.events.push({ type: 'skill', seat, skill: skill.id, after: conditionOf(own) });
    for (const effect of skill.effects) if (this.areBothUp) this.cause(effect, seat);
    if (this.areBothUp) this.passTurn();
  }

  side(seat: number): Side {
    return this.state.sides[seat] as Side;
  }

  private get areBothUp(): boolean {
    return this.state.sides.every(({ hp }) => hp > 0);
  }

  private cause(effect: Effect, caster: number): void {
    const { setup } = this.state;
    const { stats } = setup.fighters[caster] as Fighter;
    const { type } = effect;
    const seat = type === 'heal' || type === 'guard' ? caster : 1 - caster;
    const side = this.side(seat);
    let amount = sizeOf(effect, stats);

    if (type === 'damage') {
      this.strike(seat, Math.max(1, Math.round((amount * (100 + this.vary())) / 100)));
      return;
    }
    if (type === 'heal') {
      amount = Math.min(amount, stats.hp - side.hp);
      side.hp += amount;
    }
    if (type === 'guard') side.guard += amount;
    if (type === 'poison') [side.poison, side.poisonTurns] = [amount, setup.poisonTurns];
    if (type === 'stun') {
      amount = side.dazed ? 0 : amount;
      side.turnsToSkip = amount;
    }
    this.events.push({ type, seat, amount, after: conditionOf(side) });
  }

  private strike(seat: number, force: number): void {
    const side = this.side(seat);
    const absorbed = Math.min(side.guard, force);
    const amount = Math.min(side.hp, force - absorbed);
    side.guard -= absorbed;
    side.hp -= amount;
    this.events.push({ type: 'damage', seat, amount, absorbed, after: conditionOf(side) });
  }

  /** Poison works at the start of a turn, also of one that a stun takes away. */
  private passTurn(): void {
    const { state } = this;
    const seat = 1 - state.activeSeat;
    const side = this.side(seat);
    state.activeSeat = seat;
    state.turn += 1;
    if (side.poisonTurns > 0) {
      const amount = Math.min(side.hp, side.poison);
      side.hp -= amount;
      side.poisonTurns -= 1;
      if (side.poisonTurns === 0) side.poison = 0;
      this.events.push({ type: 'poisoned', seat, amount, after: conditionOf(side) });
    }
    if (side.turnsToSkip === 0 || side.hp === 0) return;
    side.turnsToSkip -= 1;
    side.dazed = true;
    this.events.push({ type: 'stunned', seat, amount: 1, after: conditionOf(side) });
    this.passTurn();
  }
}
