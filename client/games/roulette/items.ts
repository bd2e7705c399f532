import heal from 'game-icons/health-potion';
import search from 'game-icons/magnifying-glass';
import bomb from 'game-icons/unlit-bomb';
import type { Item } from '../../../common/games/roulette/types.ts';

export const ITEM_LOOKS: Record<Item, { path: string; color: string }> = {
  heal: { path: heal, color: '#7fdca4' },
  search: { path: search, color: '#8cc4ff' },
  bomb: { path: bomb, color: '#ffad5c' },
};
