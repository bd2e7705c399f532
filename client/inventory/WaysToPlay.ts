import { createContext, type VNode } from 'preact';

interface Ways {
  /** The lobby's buttons for this game. */
  buttons: VNode | null;
  /** Why the last of those was refused. */
  problem: string;
  /** Goes on to whatever sent the player here to prepare. Null if they came of their own accord. */
  goOn: (() => Promise<void>) | null;
}

/** The page's frame hands these to a game, which cannot import the lobby because the lobby imports it. */
export const WaysToPlay = createContext<Ways>({ buttons: null, problem: '', goOn: null });
