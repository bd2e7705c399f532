import type { Bot, GameTypes } from './rules.ts';
import type { TableSnapshot } from './wire.ts';

/** What a program needs to play a game over a connection. */
export interface RemoteGame<G extends GameTypes = GameTypes> {
  bot: Pick<Bot<G>, 'move'>;
  /** Reads the public view back out of the room's state. */
  viewOf(state: TableSnapshot): G['view'];
  secret?: {
    /** The message that carries it. */
    message: string;
    /** Whether the last one that was sent still holds. */
    isCurrent(secret: G['secret'], view: G['view']): boolean;
  };
  /** For a real-time game, whose players do not wait for each other. */
  race?: {
    /** The shortest mean pause between a table's moves that the rules put up with. */
    fastestMs: number;
    /** What a sound move can be refused with, because the match went on meanwhile. */
    refusals: string[];
    /** How far the match's own clock has run. */
    playedMs(view: G['view']): number;
  };
  /** What the bot of this number does to its holdings before it can sit down. */
  preparation?(number: number): { action: string; input: object };
  /** For a game too long to be played out: its bots surrender when the test ends. */
  givesUp?: boolean;
}
