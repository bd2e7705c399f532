// A Roulette puzzle as the routes give it.
import { CHAMBERS, type Round } from '../../cylinder.ts';
import type { Action, Position } from './position.ts';
import { SETUP } from './setup.ts';
import { ITEMS, type Item, type Slot, type State } from './types.ts';

/** A line for `chambers analyse`, in which a hand is its items' letters, and the rounds fired since the loading. */
export interface PuzzlePosition extends Omit<Position, 'items' | 'enemyItems'> {
  items: string;
  enemyItems: string;
  spent: Round[];
}

/** What the best action achieves, and its rival does not, if the next round is `Why.round`. */
export type Point =
  | { type: 'winsAtOnce' }
  /** The rival shoots the player's own last heart. */
  | { type: 'survives' }
  | { type: 'keepsTurn' }
  /** The opponent's hearts after each. */
  | { type: 'hitsHarder'; hearts: number; rivalHearts: number }
  | { type: 'savesItem'; item: Item }
  /** The player's own hearts after each. */
  | { type: 'moreHearts'; hearts: number; rivalHearts: number }
  | { type: 'passesTurn' }
  /** The item is gone before the next deal, for which it frees a slot. */
  | { type: 'freesSlot'; item: Item }
  /** The player takes the shot that the rival gives the opponent. */
  | { type: 'takesHit' };

/** Both actions are followed by best play up to the turn's shot. */
export interface Why {
  rival: Action;
  /** The kind of round in which the best action gains most over its rival. */
  round: Round;
  /** Each of the two actions, with those that follow it in that case. */
  line: Action[];
  rivalLine: Action[];
  point: Point;
  /** The winning chances if the next round is of that kind. */
  chance: number;
  rivalChance: number;
}

export function lettersOf(items: Slot[]): string {
  const held = ITEMS.flatMap((item) => items.filter((slot) => slot === item));
  return held.map((item) => item.charAt(0).toUpperCase()).join('');
}

export function itemsIn(letters: string): Item[] {
  return [...letters.toLowerCase()].flatMap((letter) =>
    ITEMS.filter(([first]) => first === letter),
  );
}

/** A match in this position with seat 0 to move. The order of the rounds that nobody knows is arbitrary. */
export function stateAt(position: PuzzlePosition): State {
  const { hp, enemyHp, items, enemyItems, live, blank, bombArmed, peek, spent } = position;
  const duelist = (hearts: number, letters: string, isArmed: boolean): State['duelists'][0] => ({
    hp: hearts,
    aim: 'self',
    items: Object.assign(Array<Slot>(SETUP.slots).fill(''), itemsIn(letters)),
    bombArmed: isArmed,
    timeoutsInRow: 0,
  });
  const left: Round[] = [...Array(live).fill('live'), ...Array(blank).fill('blank')];
  return {
    setup: SETUP,
    duelists: [duelist(hp, items, bombArmed), duelist(enemyHp, enemyItems, false)],
    cylinder: [...spent, ...(peek === 'blank' ? left.reverse() : left)],
    chamberIndex: CHAMBERS - left.length,
    searched: peek !== null,
    aimsThisTurn: 0,
    turn: 1,
    activeSeat: 0,
    result: null,
  };
}
