import icon from 'game-icons/rail-road';
import { SEATS } from '../../../common/games/monorail/types.ts';
import { localize } from '../../language.ts';
import type { GameEntry } from '../entry.ts';
import art from './art/loop.svg';
import { text } from './strings.ts';

export const monorailEntry: GameEntry = {
  icon,
  accent: '#8cc4ff',
  art,
  text,
  seats: SEATS,
  // Up to 16 tiles make about eight turns, at half a minute each.
  minutes: () => 4,
  hasReview: true,
  loadPuzzles: async () => (await import('./puzzle/puzzles.ts')).monorailPuzzleClient,
  shuffleName: localize('toss', '동전 던지기'),
  load: async () => (await import('./client.ts')).monorailClient,
};
