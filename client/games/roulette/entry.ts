import icon from 'game-icons/revolver';
import type { GameEntry } from '../entry.ts';
import art from './art/revolver.svg';
import { text } from './strings.ts';

export const rouletteEntry: GameEntry = {
  icon,
  accent: '#e3b95f',
  art,
  text,
  secretMessage: 'peek',
  seats: 2,
  hasReview: true,
  hasDraws: true,
  load: async () => (await import('./client.ts')).rouletteClient,
};
