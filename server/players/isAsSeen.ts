import { sameJson } from '../../common/record/sameJson.ts';

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Whether holdings still have every field that `seen` names, at any depth. Lists are compared whole. */
export function isAsSeen(holdings: unknown, seen: unknown): boolean {
  if (!isObject(holdings) || !isObject(seen)) return sameJson(holdings, seen);
  return Object.entries(seen).every(([field, value]) => isAsSeen(holdings[field], value));
}
