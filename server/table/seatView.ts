// What one seat knows beyond the public state, and both together as a frame for a bot.
import type { GameTypes } from '../../common/rules.ts';
import type { StateParts } from './PublicState.ts';
import { stateJson } from './stateJson.ts';
import type { ReadonlyTable } from './Table.ts';

export interface SeatView {
  secret: object | null;
  /** Empty while the seat cannot move, and null in a game with too many moves to list. */
  legal: GameTypes['move'][] | null;
  toMove: boolean;
}

/** A spectator's seat is -1. */
export function secretOf({ match, phase }: ReadonlyTable, seat: number): object | null {
  return (
    (phase === 'playing' && seat >= 0 && match?.rules.secret?.(match.step.state, seat)) || null
  );
}

export function seatViewOf(table: ReadonlyTable, seat: number): SeatView {
  const { match, game } = table;
  const state = match?.step.state;
  const isMover = state !== undefined && match?.rules.movers(state).includes(seat) === true;
  const legal = isMover ? (match.rules.legalMoves?.(state, seat) ?? null) : [];
  return {
    secret: secretOf(table, seat),
    legal: game.rules.legalMoves ? legal : null,
    toMove: legal?.length !== 0,
  };
}

/** A `StateFrame`, as one line of JSON. */
export function stateFrame(table: ReadonlyTable, parts: StateParts, seat: number): string {
  const state = stateJson(table.game, parts);
  const { secret, legal, toMove } = seatViewOf(table, seat);
  const requests = legal?.map(({ type, seat: _seat, ...payload }) => ({ type, payload })) ?? null;
  const own = JSON.stringify({ secret, legal: requests, toMove });
  return `{"type":"state","seat":${seat},"state":${state},${own.slice(1)}`;
}
