import icon from 'game-icons/card-exchange';
import { SEATS } from '../../../common/games/flip/types.ts';
import type { GameEntry } from '../entry.ts';
import art from './art/fan.svg';
import { text } from './strings.ts';

export const flipEntry: GameEntry = {
  icon,
  accent: '#f08fb5',
  art,
  text,
  seats: SEATS,
  kind: 'realTime',
  // A round is 10 s, after the rules and a countdown.
  minutes: () => 1,
  hasReview: false,
  load: async () => (await import('./client.ts')).flipClient,
};
