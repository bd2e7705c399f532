import icon from 'game-icons/floating-ghost';
import { SEATS, SECRET_MESSAGE } from '../../../common/games/standoff/types.ts';
import { localize } from '../../language.ts';
import type { GameEntry } from '../entry.ts';
import { text } from './strings.ts';

export const standoffEntry: GameEntry = {
  icon,
  accent: '#c9a7ff',
  text,
  secretMessage: SECRET_MESSAGE,
  seats: SEATS,
  ranking: 'wins',
  openQueue: { fillTo: 4 },
  shuffleName: localize('shuffle', '셔플'),
  load: async () => (await import('./client.ts')).standoffClient,
};
