import { StartError } from '../base/StartError.ts';

/** Explains a failed import of libsql, which npm installs even where it has no native binary. */
export function explainMissingSqlite(error: Error): never {
  if (!/@libsql\/|^Neon: unsupported/.test(error.message)) throw error;
  throw new StartError(
    `SQLite's library is not installed for ${process.platform} on ${process.arch}. Install again with optional dependencies, or use PostgreSQL with --database. docs/hosting.md#platforms lists the platforms.`,
  );
}
