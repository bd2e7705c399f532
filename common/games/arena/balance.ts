// Bot duels, for tuning the catalog and for the tests that hold it to its goals.
import { Random, streamKey } from '../../random.ts';
import type { Bot } from '../../rules.ts';
import { ITEMS } from './catalog.ts';
import type { Character } from './character.ts';
import { randomCharacter, stockCharacter } from './randomCharacters.ts';
import { arenaRules as rules } from './rules.ts';
import { setupOf } from './setup.ts';
import { type Arena, JOBS, type Job, type State } from './types.ts';

export const BALANCED_LEVELS = [1, 7, 15];

export interface Entrant {
  /** Chosen at random if left out. */
  job?: Job;
  bot: Bot<Arena>;
}

function duel(characters: Character[], bots: Bot<Arena>[], random: Random): State {
  let { state } = rules.start(setupOf(characters, true), random, 2);
  while (!state.result) {
    const seat = state.activeSeat;
    const move = bots[seat]?.move(rules.view(state), seat, null, random.below(2 ** 32));
    if (!move) throw new Error('A bot had no move on its own turn.');
    state = rules.apply(state, move, random).state;
  }
  return state;
}

/** Both fighters get a random nation, skills, and gear of their level's best tier (none at level 1). */
export function botDuels(level: number, entrants: [Entrant, Entrant], count: number): State[] {
  const random = new Random(streamKey('', [`${level}`]));
  const tiers = ITEMS.filter((item) => item.level <= level).map((item) => item.tier);
  const tier = level === 1 ? 0 : Math.max(...tiers);
  return Array.from({ length: count }, () => {
    const characters = entrants.map(({ job = random.pick(JOBS) }) =>
      randomCharacter(job, level, { weapon: tier, armour: tier }, random),
    );
    return duel(
      characters,
      entrants.map(({ bot }) => bot),
      random,
    );
  });
}

export function stockDuels(jobs: Job[], bot: Bot<Arena>, count: number): State[] {
  const random = new Random(streamKey('', jobs));
  const characters = jobs.map((job) => stockCharacter(job));
  return Array.from({ length: count }, () => duel(characters, [bot, bot], random));
}

export function percentOf(ends: State[], holds: (end: State) => boolean): number {
  return Math.round((100 * ends.filter(holds).length) / ends.length);
}

export const isWonByFirst = ({ result }: State): boolean => result?.winners[0] === 0;

export const turnsIn = ({ sides }: State): number =>
  sides.reduce((sum, { turnsTaken }) => sum + turnsTaken, 0);

export const PAIRINGS = JOBS.map(
  (job, index) => [job, JOBS[(index + 1) % JOBS.length]] as [Job, Job],
);
