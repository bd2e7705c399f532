/** A chance as a whole percentage, which is 0 or 100 only for a certainty. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 1e-6) return '<1%';
  if (rounded === 100 && chance < 1 - 1e-6) return '>99%';
  return `${rounded}%`;
}
