import type { Round } from '../../cylinder.ts';
import { atSeat } from '../../turns.ts';
import { enemyOf } from './seats.ts';
import type { Aim, Item, Peek, PlayerMove, Slot, View } from './types.ts';

/** A decision within a turn, ignoring aiming and which slot an item is in. */
export type Action = 'fireSelf' | 'fireEnemy' | Item;

/** Everything that affects the winning chance of the player who is to move. */
export interface Position {
  hp: number;
  enemyHp: number;
  items: Slot[];
  enemyItems: Slot[];
  /** The rounds left, the next one included. */
  live: number;
  blank: number;
  bombArmed: boolean;
  peek: Round | null;
}

export function shotAt(aim: Aim): Action {
  return aim === 'self' ? 'fireSelf' : 'fireEnemy';
}

export function positionOf(view: View, peek: Pick<Peek, 'live'> | null): Position {
  const { hp, items, bombArmed } = atSeat(view.duelists, view.activeSeat);
  const enemy = atSeat(view.duelists, enemyOf(view.activeSeat));
  const found = peek?.live ? 'live' : 'blank';
  return {
    hp,
    enemyHp: enemy.hp,
    items,
    enemyItems: enemy.items,
    live: view.liveLeft,
    blank: view.blankLeft,
    bombArmed,
    peek: peek && found,
  };
}

export function liveChanceIn({ live, blank, peek }: Position): number {
  return peek ? Number(peek === 'live') : live / (live + blank);
}

/** The next move toward an action: a shot may need the aim changed first. */
export function moveFor(action: Action, view: View): PlayerMove {
  const { activeSeat: seat, turn } = view;
  const { items, aim } = atSeat(view.duelists, seat);
  if (action !== 'fireSelf' && action !== 'fireEnemy')
    return { type: 'useItem', seat, slot: items.indexOf(action), turn };
  const target = action === 'fireSelf' ? 'self' : 'enemy';
  return aim === target ? { type: 'fire', seat, turn } : { type: 'aim', seat, target };
}
