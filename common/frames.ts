// The frames of the JSON socket, which are also the lines that a bot's program reads and writes.
import type { Reason } from './refusals.ts';
import type { StateValues } from './tableState.ts';

export interface Request {
  type: string;
  payload?: unknown;
}

export interface StateFrame {
  type: 'state';
  /** -1 for a spectator. */
  seat: number;
  state: StateValues;
  secret: object | null;
  /** Null in a game with too many moves to list. */
  legal: Request[] | null;
  /** Whether this seat can move now, also in such a game. */
  toMove: boolean;
}

/** `id` is null if the request had none, or none could be read. */
export type ReplyFrame = { type: 'reply'; id: string | number | null } & (
  | { ok: true }
  | ({ ok: false } & Reason)
);
