// A character, and all that follows from its job, nation, level and gear.
import {
  BASIC_ATTACK,
  GROWTH,
  ITEMS,
  type Item,
  JOB_STATS,
  NATION_STATS,
  SKILL_OFFERS,
} from './catalog.ts';
import {
  type Fighter,
  type Job,
  type Nation,
  type Prize,
  type Skill,
  STAT_NAMES,
  type Stats,
} from './types.ts';

export interface Character {
  job: Job;
  nation: Nation;
  level: number;
  /** Experience toward the next level. */
  xp: number;
  gold: number;
  wins: number;
  losses: number;
  /** The items that the character owns, worn or not. */
  items: string[];
  weapon: string | null;
  armour: string | null;
  skills: string[];
  /** The skills that the character takes into a duel. */
  loadout: string[];
}

export interface Holdings {
  character: Character | null;
}

export function itemOf(id: string | null): Item | undefined {
  return ITEMS.find((item) => item.id === id);
}

export function skillsOf(job: Job): Skill[] {
  return SKILL_OFFERS[job].flatMap(({ skills }) => skills);
}

export function freshCharacter(job: Job, nation: Nation): Character {
  const skills = SKILL_OFFERS[job][0]?.skills.map(({ id }) => id) ?? [];
  const start = { level: 1, xp: 0, gold: GROWTH.startGold, wins: 0, losses: 0 };
  return { job, nation, ...start, items: [], weapon: null, armour: null, skills, loadout: skills };
}

function statsFrom(value: (name: keyof Stats) => number): Stats {
  return Object.fromEntries(STAT_NAMES.map((name) => [name, value(name)])) as Stats;
}

type Build = Pick<Character, 'job' | 'nation' | 'level' | 'weapon' | 'armour'>;

export function statPartsOf(build: Build): Record<'job' | 'nation' | 'level' | 'gear', Stats> {
  const { base, perLevel } = JOB_STATS[build.job];
  const [weapon, armour] = [itemOf(build.weapon), itemOf(build.armour)];
  return {
    job: base,
    nation: NATION_STATS[build.nation],
    level: statsFrom((name) => Math.round(perLevel[name] * (build.level - 1))),
    gear: statsFrom((name) => (weapon?.stats[name] ?? 0) + (armour?.stats[name] ?? 0)),
  };
}

export function statsOf(build: Build): Stats {
  const parts = Object.values(statPartsOf(build));
  return statsFrom((name) => parts.reduce((sum, part) => sum + part[name], 0));
}

/** The oldest offer that the character has reached and not chosen from; empty if there is none. */
export function openOffer({ job, level, skills }: Character): Skill[] {
  const isOpen = (offer: { level: number; skills: Skill[] }): boolean =>
    offer.level <= level && !offer.skills.some(({ id }) => skills.includes(id));
  return SKILL_OFFERS[job].find(isOpen)?.skills ?? [];
}

/** The experience that the next level takes; null at the top level. */
export function xpToLeave(level: number): number | null {
  return level < GROWTH.maxLevel ? GROWTH.firstXp + GROWTH.xpPerLevel * (level - 1) : null;
}

export function withXp(
  from: { level: number; xp: number },
  gained: number,
): { level: number; xp: number } {
  let { level } = from;
  let xp = from.xp + gained;
  for (let needed = xpToLeave(level); needed !== null && xp >= needed; needed = xpToLeave(level)) {
    xp -= needed;
    level += 1;
  }
  return { level, xp: xpToLeave(level) === null ? 0 : xp };
}

/** How much of a prize's experience is kept: none beyond the top level. */
export function xpKept(from: { level: number; xp: number }, gained: number): number {
  let room = 0;
  for (let { level } = from; level < GROWTH.maxLevel; level++) room += xpToLeave(level) ?? 0;
  return Math.min(gained, room - from.xp);
}

export function prizesAt(level: number, isForFullStakes: boolean): Fighter['prizes'] {
  const percent = isForFullStakes ? 100 : GROWTH.lowStakesPercent;
  const scaled = (xp: number, gold: number): Prize => ({
    xp: Math.floor((xp * percent) / 100),
    gold: Math.floor((gold * percent) / 100),
  });
  const gold = GROWTH.baseGold + GROWTH.goldPerLevel * level;
  return {
    win: scaled(GROWTH.winXp, gold),
    loss: scaled(GROWTH.lossXp, (gold * GROWTH.lossPercent) / 100),
  };
}

export function fighterOf(character: Character, prizes: Fighter['prizes']): Fighter {
  const { job, nation, level, xp, weapon, armour, loadout } = character;
  const skills = loadout.flatMap((id) => skillsOf(job).find((skill) => skill.id === id) ?? []);
  return {
    job,
    nation,
    level,
    xp,
    weapon,
    armour,
    stats: statsOf(character),
    skills: [BASIC_ATTACK, ...skills],
    prizes,
  };
}
