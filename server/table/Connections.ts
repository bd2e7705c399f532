import type { Client } from '@colyseus/core';
import { isHouse } from '../../common/house.ts';
import { CLOSE_CODES, type Player } from '../../common/wire.ts';

/** Who a seat reservation was made for. It never comes from the client. */
export interface Ticket {
  player: Player;
  loginId: string;
  tab?: string;
}

export type TableClient = Client<{ auth: Ticket }>;

export function ticketOf(client: TableClient): Ticket {
  if (!client.auth) throw new Error('A client joined without a ticket.');
  return client.auth;
}

/** The one live connection of each player and spectator at a table. */
export class Connections {
  private readonly byPlayer = new Map<string, TableClient>();

  get size(): number {
    return this.byPlayer.size;
  }

  has(playerId: string): boolean {
    return this.byPlayer.has(playerId);
  }

  isPresent(player: Pick<Player, 'id'>): boolean {
    return isHouse(player) || this.has(player.id);
  }

  of(playerId: string): TableClient | undefined {
    return this.byPlayer.get(playerId);
  }

  isCurrent(client: TableClient): boolean {
    return this.of(ticketOf(client).player.id) === client;
  }

  isInOtherTab(playerId: string, tab: string | undefined): boolean {
    const client = this.of(playerId);
    return client !== undefined && ticketOf(client).tab !== tab;
  }

  /** Chat lines are signed with the ticket's player. */
  updatePlayer(player: Player): void {
    const client = this.of(player.id);
    if (client) client.auth = { ...ticketOf(client), player };
  }

  add(client: TableClient): void {
    const { id } = ticketOf(client).player;
    const earlier = this.of(id);
    this.byPlayer.set(id, client);
    earlier?.leave(CLOSE_CODES.replaced);
  }

  remove(client: TableClient): void {
    if (this.isCurrent(client)) this.byPlayer.delete(ticketOf(client).player.id);
  }
}
