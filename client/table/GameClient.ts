import type { VNode } from 'preact';
import type { Player } from '../../common/wire.ts';
import type { TableView } from './TableView.ts';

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
  /** The felt and the controls. `overlay` goes on top of the felt, and `controls` replace the game's own. */
  Table(props: { table: TableView; overlay: VNode | null; controls?: VNode }): VNode;
  /** The state fields that the game's room makes of a public view, for a replay. */
  project(view: object): { fields: object; seats: object[] };
  Rules(props: { turnMs: number }): VNode;
  /** The length of a turn on the usual clock. */
  turnMs: number;
  describe(event: GameEvent, players: Player[]): LogLine | null;
  /** The game's own refusals, endings and reviewed actions, in the player's language. */
  text(): {
    refusals: Record<string, string>;
    actions: Record<string, string>;
    endings: Record<string, (loser: string) => string>;
  };
}
