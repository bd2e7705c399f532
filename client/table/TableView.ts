import type { ReadonlySignal, Signal } from '@preact/signals';
import type { Advice } from '../../common/review.ts';
import type { TableSnapshot } from '../../common/tableState.ts';
import type { ChatLog } from './ChatLog.ts';
import type { Playback } from './Playback.ts';

export interface Refused {
  code: string;
  at: number;
  /** Shown in place of the code's explanation. */
  text?: string;
}

/** What a game's felt is given, by a live table or by a replay. */
export interface TableView {
  readonly playback: Playback;
  readonly chatLog: ChatLog;
  /** The seat that the viewer plays; -1 if they only watch. */
  readonly seat: ReadonlySignal<number>;
  /** The seat at the bottom of the screen. */
  readonly nearSeat: ReadonlySignal<number>;
  /** A replay shows every seat's secrets. */
  readonly showsSecrets: boolean;
  /** False while moves cannot be made, because the connection or the server's storage is down. */
  readonly isLive: ReadonlySignal<boolean>;
  /** True while a dialog or another tab hides the felt. */
  readonly isCovered: ReadonlySignal<boolean>;
  /** Set by the game, for the parts of the page that remind the player. */
  readonly isMyTurn: Signal<boolean>;
  /** The solver's view of the shown step, while the coach is on or a review is open. */
  readonly advice: ReadonlySignal<Advice | null>;
  /** The last refused move. A new object each time, so that the same reason shows again. */
  readonly refused: Signal<Refused | null>;
  refuse(code: string): void;
  /** At a live table, puts the match's own players on the seats that they have left. */
  withOwnPlayers?(state: TableSnapshot): TableSnapshot;
  /** Called when the viewer has skipped the animations up to this state. */
  onSkipped?(state: TableSnapshot): void;
  /** Resolves with whether the move was accepted; a refusal is shown to the player. */
  ask(type: string, payload?: object): Promise<boolean>;
}
