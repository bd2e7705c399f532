// The three things that Roulette has as items and Standoff as cards.
import heal from 'game-icons/health-potion';
import search from 'game-icons/magnifying-glass';
import bomb from 'game-icons/unlit-bomb';

export const ITEM_LOOKS = {
  heal: { path: heal, color: '#7fdca4' },
  search: { path: search, color: '#8cc4ff' },
  bomb: { path: bomb, color: '#ffad5c' },
};
