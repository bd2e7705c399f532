import { closeSync, mkdirSync, openSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { Kysely, SqliteAdapter, SqliteDialect } from 'kysely';
import Libsql from 'libsql';
import { StartError } from '../base/StartError.ts';
import { DATABASE_FILE } from './databaseFile.ts';
import { forKysely } from './libsql.ts';
import { migrate } from './migrations/index.ts';
import type { Database } from './schema.ts';

/** A cache large enough for the pages of every running match. */
const CACHE_KB = 16_000;
/** The write-ahead log's size before a checkpoint. A longer log merges more writes to the same page. */
const LOG_PAGES = 4000;
const SYNC_EVERY_MS = 500;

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

/**
 * Locks the folder against a second server. The lock ends with the process, and blocks no reader of
 * the data.
 */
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

/**
 * Syncs the write-ahead log in the background. SQLite itself syncs only at a checkpoint, for which
 * every table's commit waits. Syncing earlier shortens that pause, and limits what a power cut
 * loses.
 */
function keepSyncing(logPath: string): () => void {
  async function sync(): Promise<void> {
    const log = await open(logPath, 'r+');
    await log.datasync().finally(() => log.close());
  }
  let isStopped = false;
  function syncSoon(): void {
    // A failing disk is reported by the next commit.
    if (!isStopped) setTimeout(() => sync().then(syncSoon, syncSoon), SYNC_EVERY_MS).unref();
  }
  syncSoon();
  return () => {
    isStopped = true;
  };
}

export async function openSqlite(dataDir: string): Promise<Database> {
  const folder = resolve(dataDir);
  let unlock = (): void => {};
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    unlock = lockFolder(folder);
    // The file is private: it holds the token secret and the seeds of running matches. SQLite gives
    // its log the same mode.
    const path = join(folder, DATABASE_FILE);
    closeSync(openSync(path, 'a', 0o600));
    const file = new Libsql(path);
    // libsql is synchronous: waiting for another program's lock would stop all storage.
    file.exec(`PRAGMA busy_timeout = 0; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL`);
    file.exec(`PRAGMA cache_size = -${CACHE_KB}; PRAGMA wal_autocheckpoint = ${LOG_PAGES}`);
    const stopSyncing = keepSyncing(`${path}-wal`);
    const db: Database = new Kysely({
      dialect: new LibsqlDialect({
        database: forKysely(file, () => {
          try {
            // Move the write-ahead log into the main file, so that the operator can copy that one file.
            file.exec('PRAGMA wal_checkpoint(TRUNCATE)');
          } finally {
            file.close();
            stopSyncing();
            unlock();
          }
        }),
      }),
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

/** A second connection to a folder that `openSqlite` has opened. It blocks no commit. */
export function openSqliteReader(dataDir: string): Database {
  const file = new Libsql(resolve(dataDir, DATABASE_FILE));
  file.exec('PRAGMA query_only = ON');
  return new Kysely({
    dialect: new LibsqlDialect({ database: forKysely(file, () => file.close()) }),
  });
}
