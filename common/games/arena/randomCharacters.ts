// Characters that nobody has played: the house's, the stock fighters, and those of the balance runs.
import { Random, streamKey } from '../../random.ts';
import { learn } from './actions.ts';
import { GROWTH, ITEMS, SLOTS, type Slot } from './catalog.ts';
import { type Character, freshCharacter, openOffer } from './character.ts';
import { JOBS, type Job, NATIONS } from './types.ts';

/** A nation, skills and gear at random. A tier of 0 leaves its slot empty. */
export function randomCharacter(
  job: Job,
  level: number,
  tiers: Record<Slot, number>,
  random: Random,
): Character {
  let character = { ...freshCharacter(job, random.pick(NATIONS)), level };
  while (openOffer(character).length > 0)
    character = learn(character, random.pick(openOffer(character)).id);
  for (const slot of SLOTS) {
    const fitting = ITEMS.filter(
      (item) => item.slot === slot && item.tier === tiers[slot] && (item.job ?? job) === job,
    );
    character[slot] = fitting.length > 0 ? random.pick(fitting).id : null;
  }
  return { ...character, loadout: character.skills.slice(-GROWTH.loadoutSize) };
}

/** The house's character for one duel: of the player's level, with gear one tier below its best. */
export function houseCharacterFor({ level, wins, losses }: Character): Character {
  const random = new Random(streamKey('', [`${level} ${wins} ${losses}`]));
  const tier =
    Math.max(...ITEMS.filter((item) => item.level <= level).map((item) => item.tier)) - 1;
  return randomCharacter(random.pick(JOBS), level, { weapon: tier, armour: tier }, random);
}

const STOCK_LEVEL = 7;

/** Chosen so that sensible bots win each pairing about half of the time. */
const STOCK: Record<Job, Pick<Character, 'nation' | 'skills' | Slot>> = {
  warrior: {
    nation: 'ember',
    skills: ['heavyBlow', 'brace', 'shieldBash', 'secondWind'],
    weapon: 'sword1',
    armour: 'plate1',
  },
  archer: {
    nation: 'ember',
    skills: ['aimedShot', 'poisonArrow', 'sidestep', 'herbs'],
    weapon: 'bow1',
    armour: 'robe1',
  },
  cleric: {
    nation: 'tide',
    skills: ['smite', 'mend', 'ward', 'drain'],
    weapon: 'staff1',
    armour: 'robe1',
  },
};

/** The same fighter for everyone who picks this job, far enough along to have a choice of skills. */
export function stockCharacter(job: Job): Character {
  const stock = STOCK[job];
  return {
    ...freshCharacter(job, stock.nation),
    ...stock,
    level: STOCK_LEVEL,
    loadout: stock.skills,
  };
}
