import type { SqliteDatabase, SqliteStatement } from 'kysely';
import type Libsql from 'libsql';

const KEPT_STATEMENTS = 256;

/**
 * libsql never resets a prepared statement that has met another program's lock, and no later commit
 * gets past it. So every write takes the lock first, through `exec`, which prepares nothing.
 */
function lockingFirst(file: Libsql.Database, sql: string): SqliteStatement {
  const prepared = file.prepare(sql === 'begin' ? 'select 1' : sql) as SqliteStatement;
  if (sql.startsWith('select')) return prepared;

  function locked<T>(work: () => T): T {
    if (file.inTransaction) return work();
    file.exec('begin immediate');
    if (sql === 'begin') return work();
    try {
      const outcome = work();
      file.exec('commit');
      return outcome;
    } finally {
      if (file.inTransaction) file.exec('rollback');
    }
  }
  return {
    reader: prepared.reader,
    all: (parameters) => locked(() => prepared.all(parameters)),
    run: (parameters) => locked(() => prepared.run(parameters)),
    iterate: (parameters) => prepared.iterate(parameters),
  };
}

/**
 * Caches prepared statements. Kysely prepares each query anew, and libsql frees a statement only on
 * garbage collection.
 */
export function forKysely(file: Libsql.Database, close: () => void): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  return {
    get inTransaction(): boolean {
      return file.inTransaction;
    },
    prepare(sql: string): SqliteStatement {
      const statement = statements.get(sql) ?? lockingFirst(file, sql);
      if (statements.size >= KEPT_STATEMENTS) statements.clear();
      statements.set(sql, statement);
      return statement;
    },
    close,
  };
}
