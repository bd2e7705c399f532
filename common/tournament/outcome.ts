// What a pairing comes to, however untidily it went.
import { isDecided, type Series } from './series.ts';
import type { Pairing, PairingEnding } from './wire.ts';

/** All that is known of a pairing. */
export interface PairingFacts {
  playerIds: string[];
  /** Those who were not there when the round started, never came to the table, or left it. */
  absentIds: string[];
  /** Null where no table was needed. */
  table: { code: string; series: Series | null; isDone: boolean } | null;
  /** The points that the host has given each player. */
  correction?: number[];
  /** In a knockout, the higher seed, who goes on from a level pairing. */
  tieWinnerId?: string;
}

function endingOf({ playerIds, absentIds, table, correction }: PairingFacts): PairingEnding | null {
  if (correction) return 'corrected';
  if (table && !table.isDone) return null;
  if (table?.series && isDecided(table.series)) return 'played';
  if (absentIds.length === playerIds.length) return 'noShow';
  if (absentIds.length > 0) return 'walkover';
  return table ? 'stopped' : 'bye';
}

function pointsAfter(ending: PairingEnding | null, wins: number[], facts: PairingFacts): number[] {
  const { playerIds, absentIds, correction, tieWinnerId } = facts;
  const nothing = playerIds.map(() => 0);
  const [one = 0, other = 0] = wins;
  if (!ending || correction) return correction ?? nothing;
  if (ending === 'bye' || ending === 'walkover')
    return playerIds.map((id) => Number(!absentIds.includes(id)));
  if (one !== other) return [Number(one > other), Number(other > one)];
  if (ending === 'noShow') return nothing;
  if (tieWinnerId) return playerIds.map((id) => Number(id === tieWinnerId));
  return facts.table?.series?.played ? [0.5, 0.5] : nothing;
}

export function pairingOf(facts: PairingFacts): Pairing {
  const { playerIds, table } = facts;
  const wins = playerIds.map((id) => table?.series?.wins[id] ?? 0);
  const ending = endingOf(facts);
  const points = pointsAfter(ending, wins, facts);
  return { playerIds, table: table?.code ?? null, wins, points, ending };
}
