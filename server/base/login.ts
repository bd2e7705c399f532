import type { Player } from '../../common/wire.ts';

/** The authenticated sender of a request. */
export interface Login {
  player: Player;
  loginId: string;
}

/** The player whom a seat reservation is for. The server sets it; it never comes from the client. */
export interface Ticket extends Login {
  tab?: string;
}
