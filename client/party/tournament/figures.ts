// A tournament's numbers, written the same way on every page.

const NONE = '–';

/** "2", "2½" or "½". Also for a tie-break, which is a sum of points. */
export function formatPoints(points: number | null = null): string {
  if (points === null) return NONE;
  return Number.isInteger(points) ? String(points) : `${Math.floor(points) || ''}½`;
}

/** "93.4%". It is rounded down, so that only flawless play shows 100%. */
export function formatAccuracy(accuracy: number | null = null): string {
  if (accuracy === null) return NONE;
  const tenths = Math.floor(1000 * accuracy + 1e-9);
  return tenths === 1000 ? '100%' : `${(tenths / 10).toFixed(1)}%`;
}

/** "+1.2", "−0.4" or "0.0", in matches won. */
export function formatLuck(luck: number | null = null): string {
  if (luck === null) return NONE;
  const size = Math.abs(luck).toFixed(1);
  return Number(size) === 0 ? size : `${luck > 0 ? '+' : '−'}${size}`;
}
