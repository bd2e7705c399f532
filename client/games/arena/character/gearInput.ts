import type { Item } from '../../../../common/games/arena/catalog.ts';
import type { Holdings as Kept } from '../../../../common/games/arena/character.ts';

/** The input for equipping, unequipping or selling an item. Each relies on what is worn in its slot. */
export function gearInput({ id, slot }: Item): (kept: Kept) => object {
  return ({ character }) => ({
    item: id,
    slot,
    seen: { character: { [slot]: character?.[slot] } },
  });
}
