import { CLOSE_CODES } from '../../common/wire.ts';
import type { Online } from '../players/Online.ts';
import type { PlayerStore } from '../storage/PlayerStore.ts';
import type { Connection } from '../table/LiveTable.ts';
import type { Announcer } from './Announcer.ts';

/** What the server does for each new connection to a table, whatever its transport. */
export class Arrivals {
  constructor(
    private readonly online: Online,
    private readonly players: PlayerStore,
    private readonly announcer: Announcer,
  ) {}

  async welcome(connection: Connection, closed: Promise<void>): Promise<void> {
    const { player, loginId } = connection.ticket;
    const logOut = (): void => connection.close(CLOSE_CODES.loggedOut);
    void closed.then(this.online.arrive(player.id, loginId, logOut));
    // The log-in may have ended since the reservation. No log-in can end while storage is down.
    const hasEnded =
      loginId !== '' &&
      (await this.players.byLogin(loginId).then(
        (known) => !known || known.isBanned,
        () => false,
      ));
    if (hasEnded) logOut();
    const announcement = this.announcer.current;
    if (announcement) connection.send('announcement', { announcement });
  }
}
