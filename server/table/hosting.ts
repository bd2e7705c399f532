// What a table's host may do between matches.

import { isHouse, type Strength } from '../../common/house.ts';
import { Refusal } from '../../common/refusals.ts';
import { CLOSE_CODES } from '../../common/wire.ts';
import type { Dealer } from './Dealer.ts';

/** At a public table the host decides only about the house. */
type Power = 'overHouse' | 'overPeople';

function asHost(
  dealer: Dealer,
  playerId: string,
  power: Power,
  work: () => Promise<void>,
): Promise<void> {
  const { table } = dealer;
  return dealer.change(() => {
    const { hostId, visibility, terms } = table.row;
    const mayUse = power === 'overHouse' ? !terms.quick : visibility === 'private';
    if (hostId !== playerId || !mayUse) throw new Refusal('not_host');
    if (table.phase === 'playing') throw new Refusal('already_playing');
    return work();
  });
}

export function setClock(dealer: Dealer, hostId: string, factor: number): Promise<void> {
  return asHost(dealer, hostId, 'overPeople', () => dealer.table.setClock(factor));
}

export function setStrength(dealer: Dealer, hostId: string, strength: Strength): Promise<void> {
  return asHost(dealer, hostId, 'overHouse', () => dealer.table.setStrength(strength));
}

export function fillSeats(dealer: Dealer, hostId: string, strength?: Strength): Promise<void> {
  return asHost(dealer, hostId, 'overHouse', () => dealer.table.fillSeats(strength));
}

export function remove(dealer: Dealer, hostId: string, playerId: string): Promise<void> {
  const { table, connections } = dealer;
  const isBot = isHouse({ id: playerId });
  return asHost(dealer, hostId, isBot ? 'overHouse' : 'overPeople', async () => {
    const seat = table.seatOf(playerId);
    const isHere = connections.has(playerId) || seat >= 0;
    if (playerId === hostId || !isHere) throw new Refusal('no_such_player');
    await (isBot ? table.stand(seat) : table.remove(playerId));
    connections.of(playerId)?.leave(CLOSE_CODES.removed);
  });
}
