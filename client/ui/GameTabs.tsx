import type { VNode } from 'preact';
import { GAMES_ON_OFFER, gameEntry } from '../games/index.ts';
import { text } from '../strings.ts';

interface Props {
  current: string | undefined;
  hrefOf(game: string | undefined): string;
  withAll?: boolean;
}

export function GameTabs({ current, hrefOf, withAll }: Props): VNode {
  return (
    <nav class="tabs" aria-label={text().games}>
      {[...(withAll ? [undefined] : []), ...GAMES_ON_OFFER].map((game) => (
        <a
          key={game ?? 'all'}
          href={hrefOf(game)}
          aria-current={game === current ? 'true' : undefined}
        >
          {game ? gameEntry(game).text().title : text().allGames}
        </a>
      ))}
    </nav>
  );
}
