import type { GameName } from '../../common/games/index.ts';
import { lobbyPath } from '../paths.ts';
import { arenaEntry } from './arena/entry.ts';
import { defenseEntry } from './defense/entry.ts';
import type { GameEntry } from './entry.ts';
import { flipEntry } from './flip/entry.ts';
import { monorailEntry } from './monorail/entry.ts';
import { rouletteEntry } from './roulette/entry.ts';
import { standoffEntry } from './standoff/entry.ts';

const ENTRIES: Record<GameName, GameEntry> = {
  roulette: rouletteEntry,
  standoff: standoffEntry,
  flip: flipEntry,
  monorail: monorailEntry,
  defense: defenseEntry,
  arena: arenaEntry,
};

export const GAMES_ON_OFFER = Object.keys(ENTRIES);
export const FEATURED_GAME: GameName = 'roulette';

export function gameEntry(game: string): GameEntry {
  return ENTRIES[game as GameName];
}

/** The lobby with this game at its top. */
export function lobbyOf(game: string): string {
  return lobbyPath(game === FEATURED_GAME ? undefined : game);
}
