import type { ActionResult } from '../../common/inventory.ts';
import { Refusal } from '../../common/refusals.ts';
import { gameEntry } from '../games/index.ts';
import { callAsPlayer } from '../session.ts';

/**
 * Refuses an unprepared player as the server would, which avoids a failed request in the browser's
 * console.
 */
export async function ensurePrepared(game: string): Promise<void> {
  const { seating } = gameEntry(game);
  if (!seating) return;
  const { holdings } = await callAsPlayer<ActionResult>(`holdings/${game}`);
  if (seating.isPrepared(holdings)) return;
  throw new Refusal({ code: seating.unprepared, message: seating.text().prepare, game });
}
