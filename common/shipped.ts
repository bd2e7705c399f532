import * as z from 'zod/mini';

/**
 * Formats for numbers that a record may have only as some version of Chambers has shipped them: a
 * server that could pick them late would get a say in the draws. `released` is written out apart
 * from the present setup, so that changing a number there breaks no stored record.
 */
export function shippedNumbers<Name extends string>(
  present: Record<NoInfer<Name>, number>,
  released: Record<Name, number[]>,
): Record<Name, z.ZodMiniType<number>> {
  const names = Object.keys(released) as Name[];
  const formats = names.map((name) => [
    name,
    z.literal([...new Set([...released[name], present[name]])]),
  ]);
  return Object.fromEntries(formats);
}
