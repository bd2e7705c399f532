// A knockout's whole bracket, and the sections in which a screen or a sheet of paper shows it.
import type { Party } from '../../../common/party/wire.ts';
import { winnerOf } from '../../../common/tournament/format.ts';
import type { Pairing } from '../../../common/tournament/wire.ts';

/** A section has this many rounds at most, and so 16 players. */
const SECTION_ROUNDS = 4;

/** A player's id, `''` where nobody will come, or null until an earlier pairing has decided it. */
export type Slot = string | null;

export interface BracketPairing {
  slots: Slot[];
  /** Null in a round that has not started. */
  pairing: Pairing | null;
}

export interface Section {
  /** The number of its first column's round, from 1. */
  firstRound: number;
  columns: BracketPairing[][];
  /** From 1, among the sections that start with the same round. */
  part: number;
  parts: number;
}

type Knockout = Pick<Party, 'bracket' | 'pairings' | 'tournament'>;

function slotAfter({ slots, pairing }: BracketPairing): Slot {
  if (pairing) return pairing.ending ? (winnerOf(pairing) ?? '') : null;
  return slots.every((slot) => slot === '') ? '' : null;
}

/** Every round up to the final. A winner stands in the next round as soon as their pairing has ended. */
export function bracketRounds({ bracket, pairings, tournament }: Knockout): BracketPairing[][] {
  const started = [...bracket, pairings];
  const count = tournament?.rounds ?? 0;
  const rounds: BracketPairing[][] = [];
  for (let round = 0; round < count; round++) {
    const feeders = rounds.at(-1)?.map(slotAfter);
    const column = Array.from({ length: 2 ** (count - round - 1) }, (_, at) => {
      const pairing = started[round]?.[at] ?? null;
      const drawn = [0, 1].map((side) => (pairing ? (pairing.playerIds[side] ?? '') : null));
      return { slots: feeders?.slice(2 * at, 2 * at + 2) ?? drawn, pairing };
    });
    rounds.push(column);
  }
  return rounds;
}

export function hasPlayer(column: BracketPairing[], id?: string): boolean {
  return column.some(({ slots }) => (id ? slots.includes(id) : slots.some(Boolean)));
}

/** The bracket from round `from` on. The last section always leads to the final. */
export function bracketSections(rounds: BracketPairing[][], from = 1): Section[] {
  const last = Math.max(1, rounds.length - SECTION_ROUNDS + 1);
  return [...new Set([Math.min(from, last), last])].flatMap((firstRound) => {
    const parts = 2 ** (last - firstRound);
    const whole = rounds.slice(firstRound - 1, firstRound - 1 + SECTION_ROUNDS);
    return Array.from({ length: parts }, (_, at) => {
      const columns = whole.map((column) =>
        column.slice((at * column.length) / parts, ((at + 1) * column.length) / parts),
      );
      return { firstRound, columns, part: at + 1, parts };
    });
  });
}
