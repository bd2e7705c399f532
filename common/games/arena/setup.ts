import { DUEL, GROWTH } from './catalog.ts';
import { type Character, fighterOf, prizesAt } from './character.ts';
import type { Setup } from './types.ts';

/** A loser's gold is a share of what the winner gets. */
export function setupOf(characters: Character[], isForFullStakes: boolean): Setup {
  const fighters = characters.map((character, seat) => {
    const prizesOf = (at: number): ReturnType<typeof prizesAt> =>
      prizesAt(characters[at]?.level ?? 1, isForFullStakes);
    return fighterOf(character, { win: prizesOf(seat).win, loss: prizesOf(1 - seat).loss });
  });
  return { ...DUEL, fighters, turnsToEarn: isForFullStakes ? 0 : GROWTH.turnsToEarn };
}
