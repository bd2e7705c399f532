import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Kysely, SqliteAdapter, SqliteDialect } from 'kysely';
import Libsql from 'libsql';
import { StartError } from '../StartError.ts';
import { forKysely } from './libsql.ts';
import { migrate } from './migrations/index.ts';
import type { Database } from './schema.ts';

/** SQLite can roll a half-done migration back, although Kysely assumes that it cannot. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class LibsqlDialect extends SqliteDialect {
  override createAdapter(): SqliteAdapter {
    return new TransactionalAdapter();
  }
}

/** The operating system drops this lock when its process dies, and readers of the data never meet it. */
function lockFolder(folder: string): () => void {
  const lock = new Libsql(join(folder, 'server.lock'));
  try {
    lock.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    if ((error as { code?: string }).code !== 'SQLITE_BUSY') throw error;
    throw new StartError(
      `another Chambers server is using ${folder}. Stop it, or pick another folder with --data.`,
    );
  }
  return () => lock.close();
}

export async function openSqlite(dataDir: string): Promise<Database> {
  const folder = resolve(dataDir);
  let unlock = (): void => {};
  try {
    // The folder holds the token secret and the seeds of running matches.
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    unlock = lockFolder(folder);
    const file = new Libsql(join(folder, 'chambers.db'));
    // libsql is synchronous: waiting for another program's lock would stop the whole server.
    file.exec(`PRAGMA busy_timeout = 0; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL`);
    const db: Database = new Kysely({
      dialect: new LibsqlDialect({ database: forKysely(file, unlock) }),
    });
    await migrate(db);
    return db;
  } catch (error) {
    unlock();
    if (error instanceof StartError) throw error;
    throw new StartError(
      `--data ${JSON.stringify(dataDir)} cannot be used: ${(error as Error).message}`,
      2,
    );
  }
}
