import { gameNamed } from '../../common/games/index.ts';
import { isHouse } from '../../common/house.ts';
import type { Storage } from '../storage/Storage.ts';
import { playersOf, type TableRow } from './row.ts';

/** The numbers that this table's next match is played with, and what its players bring to it. */
export async function setupOf(
  row: TableRow,
  storage: Storage,
  isForFullStakes: boolean,
): Promise<object> {
  const { game } = row;
  const { rules, keeper } = gameNamed(game);
  const holdings = playersOf(row).map((player) =>
    keeper && !isHouse(player) ? storage.holdings.read({ playerId: player.id, game }) : null,
  );
  const setup = keeper
    ? keeper.setupFor(await Promise.all(holdings), isForFullStakes)
    : rules.setup;
  return rules.withLongerClock?.(setup, row.terms.clockFactor) ?? setup;
}
