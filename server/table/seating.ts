// What a player brings to a table.
import { gameNamed } from '../../common/games/index.ts';
import { isHouse } from '../../common/house.ts';
import { inNameOf, type Reason, Refusal } from '../../common/refusals.ts';
import type { Player } from '../../common/wire.ts';
import { shownRating } from '../standings/glicko.ts';
import type { Storage } from '../storage/Storage.ts';
import type { Seat, TableRow } from './row.ts';

export async function badgeOf(
  game: string,
  { id }: Player,
  storage: Storage,
): Promise<object | undefined> {
  const seating = gameNamed(game).keeper?.seating;
  if (!seating) return undefined;
  const holdings = await storage.holdings.read({ playerId: id, game });
  return inNameOf(game, () => seating.badgeOf(holdings));
}

/** In a game with a countdown, whoever sits down is ready. */
export async function seatFor(game: string, player: Player, storage: Storage): Promise<Seat> {
  const badge = await badgeOf(game, player, storage);
  const [rating] = await storage.standings.ratingsOf([player.id], game);
  const nonce = gameNamed(game).rules.countdownMs ? '' : null;
  return { player, rating: shownRating(rating), badge, nonce };
}

/** Why two players cannot be seated together in public. */
export function refusalToMeet(game: string, { badge }: Seat, other: Seat): Reason | null {
  if (!badge || !other.badge) return null;
  return gameNamed(game).keeper?.seating?.refusal(badge, other.badge) ?? null;
}

/** Those seated may have gained a level since their badges were drawn. */
export async function checkCompany(row: TableRow, seat: Seat, storage: Storage): Promise<void> {
  const { game } = row;
  if (row.visibility !== 'public') return;
  for (const other of row.seats) {
    if (!other || isHouse(other.player)) continue;
    const badge = await badgeOf(game, other.player, storage);
    const reason = refusalToMeet(game, seat, { ...other, badge });
    if (reason) throw new Refusal({ ...reason, game });
  }
}
