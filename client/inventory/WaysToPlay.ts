import { createContext, type VNode } from 'preact';

interface Ways {
  /** The lobby's buttons for this game. */
  buttons: VNode | null;
  /** Why the last press of one of those buttons was refused. */
  problem: string;
  /** Continues to the table or queue that sent the player here. Null if they came here directly. */
  goOn: (() => Promise<void>) | null;
}

/** The page's frame hands these to a game, which cannot import the lobby because the lobby imports it. */
export const WaysToPlay = createContext<Ways>({ buttons: null, problem: '', goOn: null });
