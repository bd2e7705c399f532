import icon from 'game-icons/revolver';
import { PEEK_MESSAGE, SEATS } from '../../../common/games/roulette/types.ts';
import { localize } from '../../language.ts';
import art from '../../revolver/art/revolver.svg';
import type { GameEntry } from '../entry.ts';
import { text } from './strings.ts';

export const rouletteEntry: GameEntry = {
  icon,
  accent: '#e3b95f',
  art,
  text,
  secretMessage: PEEK_MESSAGE,
  seats: SEATS,
  // Two bots take 18 shots and 16 items, timed as in `docs/standoff.md`.
  minutes: () => 3,
  hasReview: true,
  shuffleName: localize('shuffle', '셔플'),
  load: async () => (await import('./client.ts')).rouletteClient,
  loadLesson: async () => (await import('./lesson.ts')).rouletteLesson,
};
