import type { Item } from '../../../../common/games/arena/catalog.ts';
import type { Holdings as ArenaInventory } from '../../../../common/games/arena/character.ts';

/** The input for equipping, unequipping or selling an item. Each relies on what is worn in its slot. */
export function gearInput({ id, slot }: Item): (inventory: ArenaInventory) => object {
  return ({ character }) => ({
    item: id,
    slot,
    seen: { character: { [slot]: character?.[slot] } },
  });
}
