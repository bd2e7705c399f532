import type { SelectQueryBuilder } from 'kysely';
import type { Player } from '../../common/wire.ts';
import type { Database, Schema } from './schema.ts';

export interface PlayerRow {
  id: string;
  name: string;
  avatar: string;
  bot: number;
  account_id: string | null;
}

export function selectPlayers(
  db: Database,
): SelectQueryBuilder<Schema, 'players' | 'accounts', PlayerRow> {
  return db
    .selectFrom('players')
    .leftJoin('accounts', 'accounts.player_id', 'players.id')
    .select(['players.id', 'name', 'avatar', 'bot', 'accounts.player_id as account_id']) as never;
}

export function playerOf({ id, name, avatar, bot, account_id }: PlayerRow): Player {
  return { id, name, bot: bot === 1, avatar, account: account_id !== null };
}
