import type { Bot, GameTypes } from './rules.ts';
import type { TableSnapshot } from './wire.ts';

/** What a program needs to play a game over a connection. */
export interface RemoteGame<G extends GameTypes = GameTypes> {
  bot: Bot<G>;
  /** The message that carries a seat's secret. */
  secretMessage: string;
  /** Reads the public view back out of the room's state. */
  viewOf(state: TableSnapshot): G['view'];
  /** Whether the last secret that was sent still holds. */
  isCurrent(secret: G['secret'], view: G['view']): boolean;
}
