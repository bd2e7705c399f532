import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import {
  Kysely,
  SqliteAdapter,
  type SqliteDatabase,
  SqliteDialect,
  type SqliteStatement,
} from 'kysely';
import Libsql from 'libsql';
import { StartError } from '../StartError.ts';
import { migrate } from './migrations.ts';
import type { Database } from './schema.ts';

const KEPT_STATEMENTS = 256;
/** libsql is synchronous, so the whole server waits this long when another program holds the file. */
const BUSY_MS = 100;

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

/** Kysely prepares every query anew, and libsql frees a statement only when it is collected. */
function withKeptStatements(file: Libsql.Database, unlock: () => void): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  return {
    get inTransaction(): boolean {
      return file.inTransaction;
    },
    prepare(sql: string): SqliteStatement {
      const statement = statements.get(sql) ?? (file.prepare(sql) as SqliteStatement);
      if (statements.size >= KEPT_STATEMENTS) statements.clear();
      statements.set(sql, statement);
      return statement;
    },
    close(): void {
      try {
        // Leaves everything in the one file, for a host who copies it.
        file.exec('PRAGMA wal_checkpoint(TRUNCATE)');
      } finally {
        file.close();
        unlock();
      }
    },
  };
}

export async function openSqlite(dataDir: string): Promise<Database> {
  const folder = resolve(dataDir);
  let unlock = (): void => {};
  try {
    // The folder holds the token secret and the seeds of running matches.
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    unlock = lockFolder(folder);
    const file = new Libsql(join(folder, 'chambers.db'));
    file.exec(
      `PRAGMA busy_timeout = ${BUSY_MS}; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL`,
    );
    const db: Database = new Kysely({
      dialect: new LibsqlDialect({ database: withKeptStatements(file, unlock) }),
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
