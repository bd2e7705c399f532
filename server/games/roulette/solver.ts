import { LAYER_SIZE } from '../../../common/games/roulette/solver/layers.ts';
import { Solver } from '../../../common/games/roulette/solver/Solver.ts';
import table from './beforeLoading.json' with { type: 'json' };

let solver: Solver | undefined;

/** The chances before a loading, as `npm run solve` has written them. */
export function storedValues(): Float32Array {
  const bytes = Buffer.from(table.float32LittleEndian, 'base64');
  return new Float32Array(LAYER_SIZE).map((_, at) =>
    bytes.readFloatLE(at * Float32Array.BYTES_PER_ELEMENT),
  );
}

/** The first call builds the solver, which is slow, so a server makes it before it accepts players. */
export function rouletteSolver(): Solver {
  solver ??= new Solver(storedValues());
  return solver;
}
