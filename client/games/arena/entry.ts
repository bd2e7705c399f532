import icon from 'game-icons/crossed-swords';
import { type Badge, isWithinGap } from '../../../common/games/arena/badge.ts';
import type { Holdings } from '../../../common/games/arena/character.ts';
import { SEATS } from '../../../common/games/arena/types.ts';
import { localize } from '../../language.ts';
import type { GameEntry } from '../entry.ts';
import { about, describeBadge } from './about.ts';
import art from './art/duel.svg';

export const arenaEntry: GameEntry = {
  icon,
  accent: '#ffad5c',
  art,
  text: about,
  seats: SEATS,
  // Most duels take 8 to 20 turns.
  minutes: () => 2,
  seating: {
    describeBadge,
    isPrepared: (holdings: Holdings): boolean => Boolean(holdings.character),
    // A character that is yet to be made starts at level 1.
    canMeet: ({ character }: Partial<Holdings>, other: Badge): boolean =>
      isWithinGap(character?.level ?? 1, other.level),
    unprepared: 'no_character',
    text: about,
  },
  hasReview: false,
  shuffleName: localize('damage roll', '피해량 추첨'),
  load: async () => (await import('./client.ts')).arenaClient,
  loadInventory: async () => (await import('./character/CharacterPage.tsx')).CharacterPage,
};
