import arena from 'game-icons/crossed-swords';
import { localize } from '../language.ts';

const text = localize(
  {
    arena: { title: 'Arena', summary: '2 players · level up and duel' },
  },
  {
    arena: { title: '아레나', summary: '2인 · 키우고 겨루기' },
  },
);

/** The games that have a place in the lobby and cannot be played yet. */
export function upcomingGames(): { icon: string; color: string; title: string; summary: string }[] {
  return [{ icon: arena, color: '#ffad5c', ...text().arena }];
}
