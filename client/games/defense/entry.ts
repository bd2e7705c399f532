import icon from 'game-icons/stone-tower';
import { SEATS } from '../../../common/games/defense/types.ts';
import { localize } from '../../language.ts';
import type { GameEntry } from '../entry.ts';
import art from './art/keep.svg';

const text = localize(
  {
    title: 'Tower Defense',
    summary: 'Solo · hold the house',
    tagline: 'Ten stages of monsters, one small house.\nDraw your towers, then make them count.',
    holdings: 'Towers and squad',
  },
  {
    title: '타워 디펜스',
    summary: '1인 · 집 지키기',
    tagline: '몬스터 열 단계, 지킬 것은 작은 집 한 채.\n타워를 뽑고 키워서 끝까지 막아 내세요.',
    holdings: '타워와 편성',
  },
);

export const defenseEntry: GameEntry = {
  icon,
  accent: '#7fdca4',
  art,
  text,
  seats: SEATS,
  kind: 'realTime',
  // The bot's run with the starter squad takes 3.7 minutes at the median.
  minutes: () => 4,
  ranking: 'score',
  hasReview: false,
  shuffleName: localize('path', '경로 추첨'),
  load: async () => (await import('./client.ts')).defenseClient,
  loadInventory: async () => (await import('./collection/CollectionPage.tsx')).CollectionPage,
};
