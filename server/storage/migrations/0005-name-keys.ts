// Recomputes the keys of every name. Any later change to those keys needs a migration like this
// one.
import { type Kysely, sql } from 'kysely';
import { loginKey, searchKey } from '../../../common/loginKey.ts';
import { lookKey } from '../../base/lookAlikes.ts';
import { key, required } from './columns.ts';

const ROWS_PER_INSERT = 500;

interface OldAccount {
  player_id: string;
  login_key: string;
  password_hash: string;
  name: string;
}

/** If an account's new log-in key is taken, it keeps its old key, which logging in tries first. */
function rekeyed(accounts: OldAccount[]): unknown[][] {
  const taken = new Set(accounts.map(({ login_key }) => login_key));
  const counts = new Map<string, number>();
  return accounts.map(({ player_id, login_key, password_hash, name }) => {
    const login = taken.has(loginKey(name)) ? login_key : loginKey(name);
    taken.add(login);
    const look = lookKey(name);
    const number = counts.get(look) ?? 0;
    counts.set(look, number + 1);
    return [player_id, login, look, number, password_hash];
  });
}

/** Rebuilds the table, since SQLite cannot drop the unique constraint on the look key. */
async function rekeyAccounts(db: Kysely<unknown>): Promise<void> {
  const { rows } = await sql<OldAccount>`select player_id, login_key, password_hash, name
    from accounts join players on players.id = player_id order by player_id`.execute(db);
  await db.schema.dropTable('accounts').execute();
  await db.schema
    .createTable('accounts')
    .addColumn('player_id', 'text', key)
    .addColumn('login_key', 'text', (column) => column.notNull().unique())
    .addColumn('look_key', 'text', required)
    .addColumn('look_number', 'integer', (column) => column.notNull().defaultTo(0))
    .addColumn('password_hash', 'text', required)
    .addUniqueConstraint('accounts_by_look', ['look_key', 'look_number'])
    .execute();
  const values = rekeyed(rows).map((row) => sql`(${sql.join(row)})`);
  for (let at = 0; at < values.length; at += ROWS_PER_INSERT) {
    const some = sql.join(values.slice(at, at + ROWS_PER_INSERT));
    await sql`insert into accounts values ${some}`.execute(db);
  }
}

async function addSearchKeys(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .alterTable('players')
    .addColumn('search_key', 'text', (column) => column.notNull().defaultTo(''))
    .execute();
  // The database gets most names right in one statement.
  await sql`update players set search_key = lower(name)`.execute(db);
  const { rows } = await sql<{
    id: string;
    name: string;
    search_key: string;
  }>`select id, name, search_key from players`.execute(db);
  for (const { id, name, search_key } of rows) {
    if (search_key === searchKey(name)) continue;
    await sql`update players set search_key = ${searchKey(name)} where id = ${id}`.execute(db);
  }
}

export async function up(db: Kysely<unknown>): Promise<void> {
  await rekeyAccounts(db);
  await addSearchKeys(db);
}
