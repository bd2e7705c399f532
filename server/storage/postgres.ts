import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { StartError } from '../StartError.ts';
import { migrate } from './migrations/index.ts';
import type { Database } from './schema.ts';

/** A database that hangs has to fail in time for a move to be refused with a reason. */
const PATIENCE_MS = 3000;

/** Kysely keeps a connection whose `begin` timed out, and that `begin` may yet run and hold locks. */
class ImpatientClient extends pg.Client {
  override query(...args: never[]): never {
    const answer: Promise<unknown> = Reflect.apply(super.query, this, args);
    return answer.catch((error: Error) => {
      if (!(error instanceof pg.DatabaseError)) void this.end();
      throw error;
    }) as never;
  }
}

function connect(url: string, options: pg.PoolConfig): Database {
  const pool = new pg.Pool({
    Client: ImpatientClient,
    connectionString: url,
    connectionTimeoutMillis: PATIENCE_MS,
    keepAlive: true,
    ...options,
  });
  // A lost connection also fails its query, which is where it is handled. Unheard, it ends the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  return new Kysely({ dialect: new PostgresDialect({ pool }) });
}

export async function openPostgres(url: string): Promise<Database> {
  // Migrations may take long, so they get a connection without a time limit.
  const unhurried = connect(url, { max: 1 });
  try {
    await migrate(unhurried);
  } catch (error) {
    if (error instanceof StartError) throw error;
    // The URL is left out, because it may hold a password.
    const { message, code } = error as NodeJS.ErrnoException;
    throw new StartError(
      `the PostgreSQL database in --database cannot be used: ${message || code}`,
    );
  } finally {
    await unhurried.destroy();
  }
  return connect(url, {
    query_timeout: PATIENCE_MS,
    idle_in_transaction_session_timeout: 2 * PATIENCE_MS,
  });
}
