// A single-elimination bracket. Every round is a win or the end, so points are the round reached.
import { type Field, type Format, winnerOf } from './format.ts';

/** The seeds, from 0, down a bracket with this many slots. The best two can meet only in the final. */
function bracketOrder(slots: number): number[] {
  if (slots <= 1) return [0];
  return bracketOrder(slots / 2).flatMap((seed) => [seed, slots - 1 - seed]);
}

/** A pairing keeps its place in the bracket even when nobody has reached it. */
function pair({ seeds, results }: Field): string[][] {
  const slots =
    results.at(-1)?.map(winnerOf) ??
    bracketOrder(2 ** Math.ceil(Math.log2(seeds.length))).map((seed) => seeds[seed]);
  return Array.from({ length: Math.floor(slots.length / 2) }, (_, at) =>
    slots.slice(2 * at, 2 * at + 2).filter((id) => id !== undefined),
  );
}

export const knockout: Format = { pair };
