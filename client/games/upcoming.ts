import flip from 'game-icons/card-exchange';
import arena from 'game-icons/crossed-swords';
import monorail from 'game-icons/rail-road';
import defense from 'game-icons/stone-tower';
import { localize } from '../language.ts';

const text = localize(
  {
    flip: { title: 'Flip Card', summary: '4 players · 10 seconds' },
    monorail: { title: 'Monorail', summary: '2 players · close the loop' },
    defense: { title: 'Tower Defense', summary: 'Solo · hold the house' },
    arena: { title: 'Arena', summary: '2 players · level up and duel' },
  },
  {
    flip: { title: '카드 뒤집기', summary: '4인 · 10초 승부' },
    monorail: { title: '모노레일', summary: '2인 · 순환선 완성하기' },
    defense: { title: '타워 디펜스', summary: '1인 · 집 지키기' },
    arena: { title: '아레나', summary: '2인 · 키우고 겨루기' },
  },
);

/** The games that have a place in the lobby and cannot be played yet. */
export function upcomingGames(): { icon: string; color: string; title: string; summary: string }[] {
  return [
    { icon: flip, color: '#f08fb5', ...text().flip },
    { icon: monorail, color: '#8cc4ff', ...text().monorail },
    { icon: defense, color: '#7fdca4', ...text().defense },
    { icon: arena, color: '#ffad5c', ...text().arena },
  ];
}
