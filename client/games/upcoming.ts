import arena from 'game-icons/crossed-swords';
import defense from 'game-icons/stone-tower';
import { localize } from '../language.ts';

const text = localize(
  {
    defense: { title: 'Tower Defense', summary: 'Solo · hold the house' },
    arena: { title: 'Arena', summary: '2 players · level up and duel' },
  },
  {
    defense: { title: '타워 디펜스', summary: '1인 · 집 지키기' },
    arena: { title: '아레나', summary: '2인 · 키우고 겨루기' },
  },
);

/** The games that have a place in the lobby and cannot be played yet. */
export function upcomingGames(): { icon: string; color: string; title: string; summary: string }[] {
  return [
    { icon: defense, color: '#7fdca4', ...text().defense },
    { icon: arena, color: '#ffad5c', ...text().arena },
  ];
}
