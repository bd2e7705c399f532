import * as z from 'zod/mini';

/**
 * Formats that accept only the numbers which some version of Chambers has shipped. A server that
 * could pick other numbers after seeing the nonces could influence the draws. `released` is listed
 * apart from the current setup, so that changing a number there breaks no stored record.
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
