import type { VNode } from 'preact';
import { gameEntry } from '../games/index.ts';
import { Icon } from './Icon.tsx';

export function GameIcon({ game }: { game: string }): VNode {
  const { icon, accent, text } = gameEntry(game);
  return (
    <span class="game-icon" role="img" aria-label={text().title} title={text().title}>
      <Icon path={icon} color={accent} />
    </span>
  );
}
