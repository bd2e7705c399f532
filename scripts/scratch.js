// The global set-up of both test runners: one temporary folder for a run, removed at its end.
import { chmodSync, mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export default function setUp() {
  const folder = mkdtempSync(join(tmpdir(), 'chambers-'));
  // PostgreSQL refuses to run as root, so its own user has to get through.
  chmodSync(folder, 0o711);
  process.env.CHAMBERS_TEST_SCRATCH = folder;
  // This takes seconds, in which Vitest has to hear its last worker stop.
  return () => rm(folder, { recursive: true, force: true });
}
