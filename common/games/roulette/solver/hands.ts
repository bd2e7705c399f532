// A hand is how many of each item a player holds. Which slots they are in changes no chance.
import { SETUP } from '../setup.ts';
import { ITEMS, type Item, type Slot } from '../types.ts';

type Counts = Record<Item, number>;

function allHands(): Counts[] {
  const hands: Counts[] = [];
  for (let size = 0; size <= SETUP.slots; size++) {
    for (let heal = 0; heal <= size; heal++) {
      for (let search = 0; heal + search <= size; search++)
        hands.push({ heal, search, bomb: size - heal - search });
    }
  }
  return hands;
}

/** Smallest first, so that using an item always leads to a lower number. */
const HANDS = allHands();
export const HAND_COUNT = HANDS.length;
export const NO_HAND = -1;

function numberOf(counts: Counts): number {
  return HANDS.findIndex((hand) => ITEMS.every((item) => hand[item] === counts[item]));
}

function changed(item: Item, by: number): Int8Array {
  return Int8Array.from(HANDS, (hand) => numberOf({ ...hand, [item]: hand[item] + by }));
}

const WITHOUT = {
  heal: changed('heal', -1),
  search: changed('search', -1),
  bomb: changed('bomb', -1),
};
const WITH = { heal: changed('heal', 1), search: changed('search', 1), bomb: changed('bomb', 1) };

export function handOf(slots: readonly Slot[]): number {
  return slots.reduce((hand, slot) => (slot ? withItem(hand, slot) : hand), 0);
}

/** `NO_HAND` if the hand has no such item. */
export function withoutItem(hand: number, item: Item): number {
  return WITHOUT[item][hand] as number;
}

/** A full hand stays as it is. */
export function withItem(hand: number, item: Item): number {
  const larger = WITH[item][hand] as number;
  return larger === NO_HAND ? hand : larger;
}
