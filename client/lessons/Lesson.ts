// A lesson is data that a game supplies. `LessonRunner` plays it on the game's own felt.
import type { Game } from '../../common/game.ts';
import type { GameTypes } from '../../common/rules.ts';
import type { Player } from '../../common/wire.ts';

/** The seat of the player who takes the lesson. */
export const LEARNER = 0;

type WithoutTurn<Move> = Move extends unknown ? Omit<Move, 'turn'> : never;

/** The runner adds the number of the turn. */
export type ScriptedMove<G extends GameTypes = GameTypes> = WithoutTurn<G['move']>;

export interface Step<G extends GameTypes = GameTypes> {
  /** The one move that is accepted. */
  move: ScriptedMove<G>;
  /** The other seats' moves that follow it. */
  replies?: ScriptedMove<G>[];
  /** `hint` answers every other move, so it has to be true for all of them. */
  text(): { prompt: string; hint: string };
}

export interface Stage<G extends GameTypes = GameTypes> {
  position: G['state'];
  steps: Step<G>[];
  /** What has happened once the last step is played. */
  outcome(): string;
}

export interface Lesson<G extends GameTypes = GameTypes> {
  game: Game<G>;
  /** The players of the seats after the learner's. */
  opponents(): Player[];
  stages: Stage<G>[];
  /** The types of the moves that decide nothing, and are always accepted. */
  freeMoves?: string[];
  /** The selectors of the controls that make a move, in order. All but the last stay pressed. */
  controlsFor(move: ScriptedMove<G>): string[];
  /** What a real match has that the lesson has not shown. */
  closing(): string;
}
