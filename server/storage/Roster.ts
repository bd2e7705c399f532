import { sql } from 'kysely';
import type { KnownPlayer } from '../../common/admin.ts';
import { SIZES } from '../../common/limits.ts';
import { searchKey } from '../../common/loginKey.ts';
import type { Clock } from '../base/clock.ts';
import { playerOf, selectPlayers } from './playerRows.ts';
import type { Database } from './schema.ts';

type Filter = { ids: string[] } | { search: string } | 'banned';

/** Player searches and bans, for the operator's console. */
export class Roster {
  constructor(
    private readonly db: Database,
    private readonly clock: Pick<Clock, 'date'>,
  ) {}

  /** Accounts come first, since a guest can take no account's name but may share a part of it. */
  async find(filter: Filter): Promise<KnownPlayer[]> {
    if (filter !== 'banned' && 'ids' in filter && filter.ids.length === 0) return [];
    const rows = await selectPlayers(this.db)
      .leftJoin('bans', 'bans.player_id', 'players.id')
      .select('banned_at')
      .where(({ eb, or, selectFrom }) => {
        if (filter === 'banned')
          return eb('players.id', 'in', selectFrom('bans').select('bans.player_id'));
        if ('ids' in filter) return eb('players.id', 'in', filter.ids);
        const pattern = `%${searchKey(filter.search).replace(/[!%_]/g, '!$&')}%`;
        const isNamed = sql<boolean>`search_key like ${pattern} escape '!'`;
        return or([isNamed, eb('players.id', '=', filter.search)]);
      })
      .orderBy(sql`accounts.player_id is null`)
      .orderBy('bot')
      .orderBy('name')
      .limit(SIZES.consoleRows)
      .execute();
    return rows.map((row) => ({ ...playerOf(row), banned: row.banned_at !== null }));
  }

  async ban(playerId: string): Promise<void> {
    await this.db
      .insertInto('bans')
      .values({ player_id: playerId, banned_at: this.clock.date() })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  async unban(playerId: string): Promise<void> {
    await this.db.deleteFrom('bans').where('player_id', '=', playerId).execute();
  }
}
