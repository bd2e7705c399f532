// Writes the solver's table by value iteration. Run it with `npm run solve`.
import { writeFileSync } from 'node:fs';
import { iterate, LAYER_SIZE, type Layer } from '../common/games/roulette/solver/layers.ts';

const FILE = new URL('../server/games/roulette/beforeLoading.json', import.meta.url);
/** Far more than it takes: each round of six shots makes the error several times smaller. */
const ROUNDS = 40;

let values: Layer = new Float32Array(LAYER_SIZE).fill(0.5);
for (let round = 1; round <= ROUNDS; round++) {
  const next = iterate(values);
  const change = next.reduce(
    (most, value, at) => Math.max(most, Math.abs(value - (values[at] as number))),
    0,
  );
  values = next;
  console.log(`round ${round}: largest change ${change.toExponential(1)}`);
  if (change === 0) break;
}

const bytes = Buffer.alloc(values.byteLength);
for (const [at, value] of values.entries())
  bytes.writeFloatLE(value, at * values.BYTES_PER_ELEMENT);
writeFileSync(FILE, `${JSON.stringify({ float32LittleEndian: bytes.toString('base64') })}\n`);
