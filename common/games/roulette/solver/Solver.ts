import type { Action, Position } from '../position.ts';
import { SETUP } from '../setup.ts';
import { handOf, NO_HAND, withoutItem } from './hands.ts';
import { afterPassing, indexOf, type Layer, type Layers, solveCylinder } from './layers.ts';

/** The mover's winning chance after each legal action, with best play by both from then on. */
export type Chances = Partial<Record<Action, number>>;

/** Chances that differ by less are equal: the table holds about seven digits. */
export const TOLERANCE = 1e-6;

type Node = Omit<Position, 'items' | 'enemyItems'> & { hand: number; enemyHand: number };

export function bestOf(chances: Chances): number {
  return Math.max(...Object.values(chances));
}

/** The fields are named, because a rest pattern makes every later copy of the node several times slower. */
function nodeOf({ items, enemyItems, hp, enemyHp, live, blank, bombArmed, peek }: Position): Node {
  const [hand, enemyHand] = [handOf(items), handOf(enemyItems)];
  return { hand, enemyHand, hp, enemyHp, live, blank, bombArmed, peek };
}

/** Exact winning chances. All starts of a turn are solved in advance, so a query is a few look-ups. */
export class Solver {
  private readonly layers: Layers;

  constructor(beforeLoading: Layer) {
    this.layers = solveCylinder(beforeLoading);
  }

  /** The first mover's winning chance before the first loading. */
  get firstMoverChance(): number {
    return this.layer(0, 0)[indexOf(0, 0, SETUP.maxHp, SETUP.maxHp)] as number;
  }

  chances(position: Position): Chances {
    return this.expand(nodeOf(position));
  }

  /** The mover's winning chance as the opponent sees it, who does not know what a Search found. */
  chanceUnseen(position: Position): number {
    const node = nodeOf(position);
    return node.peek ? this.afterSearch(node) : this.value(node);
  }

  private layer(live: number, blank: number): Layer {
    return this.layers[live]?.[blank] as Layer;
  }

  private value(node: Node): number {
    if (node.peek || node.bombArmed) return bestOf(this.expand(node));
    return this.layer(node.live, node.blank)[
      indexOf(node.hand, node.enemyHand, node.hp, node.enemyHp)
    ] as number;
  }

  private afterSearch(node: Node): number {
    const liveChance = node.live / (node.live + node.blank);
    const ifLive = node.live > 0 ? this.value({ ...node, peek: 'live' }) : 0;
    const ifBlank = node.blank > 0 ? this.value({ ...node, peek: 'blank' }) : 0;
    return liveChance * ifLive + (1 - liveChance) * ifBlank;
  }

  private shots({ hand, enemyHand, hp, enemyHp, live, blank, peek, bombArmed }: Node): Chances {
    const liveChance = peek ? Number(peek === 'live') : live / (live + blank);
    const damage = bombArmed ? SETUP.bombDamage : 1;
    let [fireSelf, fireEnemy] = [0, 0];
    if (liveChance > 0) {
      const next = this.layer(live - 1, blank);
      fireSelf += liveChance * afterPassing(next, hand, enemyHand, hp - damage, enemyHp);
      fireEnemy += liveChance * afterPassing(next, hand, enemyHand, hp, enemyHp - damage);
    }
    if (liveChance < 1) {
      const next = this.layer(live, blank - 1);
      fireSelf += (1 - liveChance) * (next[indexOf(hand, enemyHand, hp, enemyHp)] as number);
      fireEnemy += (1 - liveChance) * afterPassing(next, hand, enemyHand, hp, enemyHp);
    }
    return { fireSelf, fireEnemy };
  }

  private expand(node: Node): Chances {
    const chances = this.shots(node);
    const healed = withoutItem(node.hand, 'heal');
    const searched = withoutItem(node.hand, 'search');
    const bombed = withoutItem(node.hand, 'bomb');
    if (healed !== NO_HAND && node.hp < SETUP.maxHp)
      chances.heal = this.value({ ...node, hand: healed, hp: node.hp + 1 });
    if (searched !== NO_HAND && !node.peek)
      chances.search = this.afterSearch({ ...node, hand: searched });
    if (bombed !== NO_HAND && !node.bombArmed)
      chances.bomb = this.value({ ...node, hand: bombed, bombArmed: true });
    return chances;
  }
}
