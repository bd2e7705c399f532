import './character.css';
import type { VNode } from 'preact';
import {
  type Holdings as ArenaInventory,
  statsOf,
} from '../../../../common/games/arena/character.ts';
import { type InventoryProps, useInventory } from '../../../inventory/useInventory.ts';
import { SkillChoice } from '../SkillChoice.tsx';
import { text } from '../strings.ts';
import { Creation } from './Creation.tsx';
import { Inventory } from './Inventory.tsx';
import { Loadout } from './Loadout.tsx';
import { Shop } from './Shop.tsx';
import { StatParts, Status } from './Status.tsx';

export function CharacterPage({ game, initial }: InventoryProps): VNode {
  const holdings = useInventory(game, initial as ArenaInventory, () => text().refusals);
  const { character } = holdings.value;
  if (!character) return <Creation holdings={holdings} />;
  const props = { character, holdings };
  return (
    <div class="character">
      <div>
        <Status character={character} />
        <SkillChoice holdings={holdings} stats={statsOf(character)} />
        <StatParts character={character} />
        <Loadout {...props} />
      </div>
      <div>
        {/* The inventory grows with a purchase, and must not move the shop under the pointer. */}
        <Shop {...props} />
        <Inventory {...props} />
      </div>
    </div>
  );
}
