import * as z from 'zod/mini';
import { type Action, actionOf, type InventoryRules } from '../../inventory.ts';
import { buy, equip, learn, refuse, sell, setLoadout, unequip } from './actions.ts';
import {
  BASIC_ATTACK,
  DUEL,
  GROWTH,
  ITEMS,
  JOB_STATS,
  NATION_STATS,
  SKILL_OFFERS,
  SLOTS,
} from './catalog.ts';
import { type Character, freshCharacter, type Holdings, withXp } from './character.ts';
import { NOTHING, prizeOf } from './prizes.ts';
import { rivalFor } from './rivals.ts';
import { characterIn, seating } from './seating.ts';
import { setupOf } from './setup.ts';
import { type Arena, JOBS, NATIONS, type Setup } from './types.ts';

function dealing<Input extends object>(
  format: z.ZodMiniType<Input>,
  deal: (character: Character, input: Input) => Character,
): Action<Holdings> {
  return actionOf(format, (holdings, input) => ({
    holdings: { character: deal(characterIn(holdings), input) },
  }));
}

const ITEM = z.object({ item: z.string() });

export const arenaInventory: InventoryRules<Arena, Holdings> = {
  catalog: {
    ...GROWTH,
    ...DUEL,
    jobs: JOB_STATS,
    nations: NATION_STATS,
    basicAttack: BASIC_ATTACK,
    skillOffers: SKILL_OFFERS,
    items: ITEMS,
  },
  fresh: () => ({ character: null }),
  actions: {
    create: actionOf(
      z.object({ job: z.enum(JOBS), nation: z.enum(NATIONS) }),
      (holdings, { job, nation }) =>
        holdings.character
          ? refuse('has_character')
          : { holdings: { character: freshCharacter(job, nation) } },
    ),
    buy: dealing(ITEM, (character, { item }) => buy(character, item)),
    sell: dealing(ITEM, (character, { item }) => sell(character, item)),
    equip: dealing(ITEM, (character, { item }) => equip(character, item)),
    unequip: dealing(z.object({ slot: z.enum(SLOTS) }), (character, { slot }) =>
      unequip(character, slot),
    ),
    learn: dealing(z.object({ skill: z.string() }), (character, { skill }) =>
      learn(character, skill),
    ),
    setLoadout: dealing(z.object({ loadout: z.array(z.string()) }), (character, { loadout }) =>
      setLoadout(character, loadout),
    ),
  },
  seating,
  setupFor(holdings, isForFullStakes): Setup {
    const people = holdings.map((own) => own && characterIn(own));
    const rival = (): Character => rivalFor(people.find(Boolean) as Character);
    return setupOf(
      people.map((character) => character ?? rival()),
      isForFullStakes,
    );
  },
  afterMatch({ character }, end, seat, isEarlyWin): Holdings {
    const winners = end.result?.winners ?? [];
    if (!character || winners.length === 0) return { character };
    const { xp, gold } = isEarlyWin ? NOTHING : prizeOf(end, seat);
    const tally = winners.includes(seat) ? 'wins' : 'losses';
    return {
      character: {
        ...character,
        ...withXp(character, xp),
        gold: character.gold + gold,
        [tally]: character[tally] + 1,
      },
    };
  },
};
