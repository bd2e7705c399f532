// Who may come to a table.
import { SIZES } from '../../common/limits.ts';
import { Refusal } from '../../common/refusals.ts';
import type { JoinRequest } from '../../common/wire.ts';
import type { Ticket } from './Connections.ts';
import type { Dealer } from './Dealer.ts';

function hasRoomFor({ connections, table, spectators }: Dealer, playerId: string): boolean {
  const isKnown = connections.has(playerId) || table.seatOf(playerId) >= 0;
  return isKnown || spectators < SIZES.spectatorsPerTable;
}

function isRemoved({ table }: Dealer, playerId: string): boolean {
  return table.row.terms.removedIds.includes(playerId);
}

/** Decides a join, and gives a seat if one is wanted. `maySit` says that their seats have been counted. */
export async function admit(
  dealer: Dealer,
  ticket: Ticket,
  { watch, takeOver }: JoinRequest,
  maySit: boolean,
): Promise<void> {
  const { table, connections } = dealer;
  const { player } = ticket;
  if (dealer.isStopped) throw new Refusal('table_moved');
  if (isRemoved(dealer, player.id)) throw new Refusal('removed');
  if (takeOver === false && connections.isInOtherTab(player.id, ticket.tab))
    throw new Refusal('open_elsewhere');
  if (watch && !hasRoomFor(dealer, player.id)) throw new Refusal('too_many_spectators');
  // The table may have been stored, and not running, when the player changed.
  await dealer.updatePlayer(player);
  if (watch || table.seatOf(player.id) >= 0) return;
  await dealer.change(async () => {
    if (table.seatOf(player.id) >= 0) return;
    if (!maySit && table.hasFreeSeat) throw new Refusal('too_many_tables');
    await table.sit(player);
  });
}

/** Since a reservation was made, the gallery may have filled, or the host removed this player. */
export function isStillWelcome(dealer: Dealer, playerId: string): boolean {
  return hasRoomFor(dealer, playerId) && !isRemoved(dealer, playerId);
}
