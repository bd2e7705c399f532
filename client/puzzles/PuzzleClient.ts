import type { VNode } from 'preact';
import type { Game } from '../../common/game.ts';
import type { Solution } from '../../common/puzzles.ts';
import type { GameTypes, Move } from '../../common/rules.ts';
import type { PracticeTable } from '../practice/PracticeTable.ts';
import type { GameClient } from '../table/GameClient.ts';

export interface Answer<State = object, Why = object> {
  /** The puzzle's position. */
  state: State;
  solution: Solution<Why>;
  /** For a decision that is tried again: the action that was taken in the match. */
  played?: string;
}

/** What a game gives the pages of puzzles. */
export interface PuzzleClient<G extends GameTypes = GameTypes, Position = object, Why = object> {
  game: Game<G>;
  client: GameClient;
  stateAt(position: Position): G['state'];
  /** The answer that a move gives. Null for one that decides nothing, such as aiming. */
  actionOf(state: G['state'], move: Move<G>): string | null;
  /** What to find, and what counts as the answer. */
  prompt(): string;
  /** Why the best action is best, in a sentence or two. */
  explain(why: Why, answer: Answer<G['state'], Why>): string;
  /** Every action's winning chance. It may show them on the table. */
  Chances(props: Answer<G['state'], Why> & { table: PracticeTable }): VNode;
}
