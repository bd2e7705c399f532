// Writes each solved game's puzzles. Run it with `npm run solve`.
import { writeFileSync } from 'node:fs';
import { findPuzzles as findInMonorail } from '../common/games/monorail/solver/findPuzzles.ts';
import { findPuzzles as findInRoulette } from '../common/games/roulette/solver/puzzles.ts';
import { dayOf, type FoundPuzzle, LEVELS } from '../common/puzzles.ts';
import { solver } from '../server/games/monorail/solver.ts';
import { rouletteSolver } from '../server/games/roulette/solver.ts';

/** The endless puzzles are found first, so that a later date only adds to the daily ones. */
const DAYS = dayOf('2030-01-01');
const PER_LEVEL = 80;

function write(game: string, found: Generator<FoundPuzzle>): void {
  const take = (length: number): FoundPuzzle[] => Array.from({ length }, () => found.next().value);
  const endless = take(LEVELS * PER_LEVEL).sort((one, other) => one.difficulty - other.difficulty);
  const list = {
    daily: take(DAYS).map(({ line }) => line),
    endless: endless.map(({ line }) => line),
  };
  const file = new URL(`../server/games/${game}/puzzles.json`, import.meta.url);
  writeFileSync(file, `${JSON.stringify(list)}\n`);
  console.log(`Wrote ${list.daily.length} daily and ${endless.length} endless puzzles of ${game}.`);
}

write('roulette', findInRoulette(rouletteSolver()));
write('monorail', findInMonorail(solver));
