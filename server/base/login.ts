import type { Player } from '../../common/wire.ts';

/** Who is behind a request. */
export interface Login {
  player: Player;
  loginId: string;
}

/** Who a seat reservation was made for. It never comes from the client. */
export interface Ticket extends Login {
  tab?: string;
}
