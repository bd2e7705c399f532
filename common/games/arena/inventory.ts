import * as z from 'zod/mini';
import { type Action, actionOf, type InventoryRules, type Seating } from '../../inventory.ts';
import { Refusal, reasonIn } from '../../refusals.ts';
import { buy, equip, learn, refuse, sell, setLoadout, unequip } from './actions.ts';
import { type Badge, isWithinGap, SEATING_REFUSALS } from './badge.ts';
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
import { houseCharacterFor, stockCharacter } from './randomCharacters.ts';
import { setupOf } from './setup.ts';
import { type Arena, JOBS, NATIONS, type Setup } from './types.ts';

function characterIn({ character }: Holdings): Character {
  if (!character) throw new Refusal(reasonIn(SEATING_REFUSALS, 'no_character'));
  return character;
}

const seating: Seating<Holdings, Badge> = {
  badgeOf(holdings): Badge {
    const { job, level } = characterIn(holdings);
    return { job, level };
  },
  refusal: (one, other) =>
    isWithinGap(one.level, other.level) ? null : reasonIn(SEATING_REFUSALS, 'level_gap'),
};

function characterAction<Input extends object>(
  format: z.ZodMiniType<Input>,
  change: (character: Character, input: Input) => Character,
): Action<Holdings> {
  return actionOf(format, (holdings, input) => ({
    holdings: { character: change(characterIn(holdings), input) },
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
  stock: Object.fromEntries(JOBS.map((job) => [job, { character: stockCharacter(job) }])),
  firstAction: { name: 'create', input: { job: JOBS[0], nation: NATIONS[0] } },
  actions: {
    create: actionOf(
      z.object({ job: z.enum(JOBS), nation: z.enum(NATIONS) }),
      (holdings, { job, nation }) =>
        holdings.character
          ? refuse('has_character')
          : { holdings: { character: freshCharacter(job, nation) } },
    ),
    buy: characterAction(ITEM, (character, { item }) => buy(character, item)),
    sell: characterAction(ITEM, (character, { item }) => sell(character, item)),
    equip: characterAction(ITEM, (character, { item }) => equip(character, item)),
    unequip: characterAction(z.object({ slot: z.enum(SLOTS) }), (character, { slot }) =>
      unequip(character, slot),
    ),
    learn: characterAction(z.object({ skill: z.string() }), (character, { skill }) =>
      learn(character, skill),
    ),
    setLoadout: characterAction(
      z.object({ loadout: z.array(z.string()) }),
      (character, { loadout }) => setLoadout(character, loadout),
    ),
  },
  seating,
  setupFor(holdings, isForFullStakes): Setup {
    const people = holdings.map((own) => own && characterIn(own));
    const rival = (): Character => houseCharacterFor(people.find(Boolean) as Character);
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
