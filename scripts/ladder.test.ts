import { expect, test } from 'vitest';
import { sensible } from '../common/games/roulette/bot.ts';
import { ladderStrategies } from '../common/games/roulette/ladder.ts';
import { CHARACTERS } from '../common/house.ts';
import { rouletteSolver } from '../server/games/roulette/solver.ts';
import { COUNTERS } from './ladderCounters.ts';
import { estimate, gainOf, trials } from './ladderTrials.ts';

const solver = rouletteSolver();
const ladder = ladderStrategies(solver);

test.each(CHARACTERS.slice(1))('the %s beats the opponent below it', (character) => {
  const below = CHARACTERS[CHARACTERS.indexOf(character) - 1];
  const played = trials(solver, ladder[character], ladder[below], 600);
  expect(estimate(played.map(({ won }) => won)).mean).toBeGreaterThan(0.52);
});

// The goose loses nearly every match anyway, so its gain shows only in `npm run measure`.
test.each(CHARACTERS.slice(1, -1))('the advice against the %s wins more matches', (character) => {
  const play = (choose) => trials(solver, choose, ladder[character], 150);
  expect(gainOf(play(COUNTERS[character]), play(sensible)).mean).toBeGreaterThan(0.01);
});
