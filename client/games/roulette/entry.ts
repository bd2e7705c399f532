import icon from 'game-icons/revolver';
import { ITEMS } from '../../../common/games/roulette/types.ts';
import type { GameEntry } from '../entry.ts';
import art from './art/revolver.svg';
import { ITEM_LOOKS } from './items.ts';
import { text } from './strings.ts';

export const rouletteEntry: GameEntry = {
  icon,
  art,
  text,
  highlights: () => [
    { icon, color: '#ff8578', title: text().gamble.name, detail: text().gamble.effect },
    ...ITEMS.map((item) => ({
      icon: ITEM_LOOKS[item].path,
      color: ITEM_LOOKS[item].color,
      title: text().items[item].name,
      detail: text().items[item].effect,
    })),
  ],
  secretMessage: 'peek',
  load: async () => (await import('./client.ts')).rouletteClient,
};
