import type { VNode } from 'preact';
import type { Player } from '../../common/wire.ts';
import type { TableSession } from './TableSession.ts';

export interface GameEvent {
  type: string;
}

export interface LogLine {
  text: string;
  /** A last word or two that stand out, such as the outcome of a shot. */
  accent?: { text: string; color: string };
}

/** What a game gives the table page. The page adds the top bar, chat, waiting room and result. */
export interface GameClient {
  /** The felt and the controls. `overlay` goes on top of the felt. */
  Table(props: { table: TableSession; overlay: VNode | null }): VNode;
  Rules(props: { turnMs: number }): VNode;
  /** The length of a turn on the usual clock. */
  turnMs: number;
  describe(event: GameEvent, players: Player[]): LogLine | null;
  /** The game's own refusals and endings, in the player's language. */
  text(): { refusals: Record<string, string>; endings: Record<string, (loser: string) => string> };
}
