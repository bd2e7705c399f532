/** The date in the player's own time zone, like `2026-11-30`. */
export function ownDate(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
