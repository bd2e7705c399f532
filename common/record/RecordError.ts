export type RecordErrorKind =
  // The record contradicts itself.
  | 'format'
  | 'seed'
  | 'nonces'
  | 'houseNonce'
  | 'move'
  | 'events'
  | 'result'
  // The record contradicts what a player saw.
  | 'seenHash'
  | 'seenOptions'
  | 'seenNonce'
  | 'seenEvents'
  | 'seenSecret';

/** Why a record does not verify. The message is English; a page shows its own translation of `kind`. */
export class RecordError extends Error {
  constructor(
    readonly kind: RecordErrorKind,
    message: string,
    readonly step: number = 0,
  ) {
    super(message);
  }
}
