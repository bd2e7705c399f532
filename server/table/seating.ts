// What a player brings to a table.
import { gameNamed } from '../../common/games/index.ts';
import { Refusal, reasonFor } from '../../common/refusals.ts';
import { isHouse, type Player } from '../../common/wire.ts';
import { shownRating } from '../standings/glicko.ts';
import type { Storage } from '../storage/Storage.ts';
import type { Seat, TableRow } from './row.ts';

export async function badgeOf(
  game: string,
  { id }: Player,
  storage: Storage,
): Promise<object | undefined> {
  const { keeper } = gameNamed(game);
  if (!keeper?.badgeOf) return undefined;
  const badge = keeper.badgeOf(await storage.holdings.read({ playerId: id, game }));
  if (!badge) throw new Refusal({ ...reasonFor('no_character'), game });
  return badge;
}

/** In a game with a countdown, whoever sits down is ready. */
export async function seatFor(game: string, player: Player, storage: Storage): Promise<Seat> {
  const badge = await badgeOf(game, player, storage);
  const [rating] = await storage.standings.ratingsOf([player.id], game);
  const nonce = gameNamed(game).rules.countdownMs ? '' : null;
  return { player, rating: shownRating(rating), badge, nonce };
}

/** Whether two players can be seated together in public. */
export function mayMeet(game: string, { badge }: Seat, other: Seat): boolean {
  return !badge || !other.badge || (gameNamed(game).keeper?.mayMeet?.(badge, other.badge) ?? true);
}

/** Those seated may have gained a level since their badges were drawn. */
export async function mayJoin(row: TableRow, seat: Seat, storage: Storage): Promise<boolean> {
  if (row.visibility !== 'public') return true;
  for (const other of row.seats) {
    if (!other || isHouse(other.player)) continue;
    const badge = await badgeOf(row.game, other.player, storage);
    if (!mayMeet(row.game, seat, { ...other, badge })) return false;
  }
  return true;
}
