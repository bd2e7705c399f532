import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';

/** A fresh folder, which `scripts/scratch.js` removes after the run. */
export function scratchFolder() {
  return mkdtempSync(join(process.env.CHAMBERS_TEST_SCRATCH, 'test-'));
}
