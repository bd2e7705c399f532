/** A chance as a whole percentage, which is 0 or 100 only for a certainty. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 1e-6) return '<1%';
  if (rounded === 100 && chance < 1 - 1e-6) return '>99%';
  return `${rounded}%`;
}

/** Chances to compare. They all get a decimal if whole percentages would hide a difference. */
export function percentsApart(chances: number[]): string[] {
  const whole = chances.map(percent);
  const precise = chances.map((chance) => `${(100 * chance).toFixed(1)}%`);
  return new Set(whole).size < new Set(precise).size ? precise : whole;
}
