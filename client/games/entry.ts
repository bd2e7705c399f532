import type { FunctionComponent } from 'preact';
import type { HoldingsProps } from '../holdings/useHoldings.ts';
import type { GameClient } from '../table/GameClient.ts';

/** What the lobby knows of a game. The rest is loaded when someone goes to its table. */
export interface GameEntry {
  icon: string;
  accent: string;
  /** The address of its picture. */
  art: string;
  /** `whoMeets` is for a game whose queue does not seat just anyone together. */
  text(): { title: string; summary: string; tagline: string; holdings?: string; whoMeets?: string };
  seats: number;
  /** A seated player's badge, in a word or two. */
  describeBadge?(badge: object): string;
  /** The message that carries a seat's secret. */
  secretMessage?: string;
  /** Whether the server has solved it, and so can review a match and coach. */
  hasReview: boolean;
  /** Whether anything is left to chance, so that there is a shuffle to check. */
  hasDraws: boolean;
  load(): Promise<GameClient>;
  /** The page for what a player owns between matches. `text().holdings` is its title. */
  loadHoldings?(): Promise<FunctionComponent<HoldingsProps>>;
}
