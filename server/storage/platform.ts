import { StartError } from '../base/StartError.ts';

/** For a failed import of code that uses libsql, which npm installs without its binary if it has none. */
export function explainMissingSqlite(error: Error): never {
  if (!/@libsql\/|^Neon: unsupported/.test(error.message)) throw error;
  throw new StartError(
    `SQLite's library is not installed for ${process.platform} on ${process.arch}. Install again with optional dependencies, or use PostgreSQL with --database. docs/hosting.md#platforms lists the platforms.`,
  );
}
