import laurels from 'game-icons/laurels-trophy';
import type { VNode } from 'preact';
import { useRoute } from 'preact-iso';
import type { RankedPlayer } from '../../common/standings.ts';
import { FEATURED_GAME, GAMES_ON_OFFER } from '../games/index.ts';
import { BASE_PATH } from '../paths.ts';
import { me } from '../session.ts';
import { text as shared } from '../strings.ts';
import { GameTabs } from '../ui/GameTabs.tsx';
import { SitePage } from '../ui/SitePage.tsx';
import { Empty, WhenLoaded } from '../ui/States.tsx';
import { useFetched } from '../useFetched.ts';
import { FindOpponent, PlayerLink, ratingText } from './labels.tsx';
import { text } from './strings.ts';

function Ranks({ game, players }: { game: string; players: RankedPlayer[] }): VNode {
  if (players.length === 0) {
    return (
      <Empty icon={laurels} message={text().noRankings}>
        <FindOpponent game={game} />
      </Empty>
    );
  }
  return (
    <ol class="ranks">
      {players.map((ranked, index) => (
        <li key={ranked.player.id} aria-current={ranked.player.id === me.value?.id}>
          <span class="rank">{index + 1}</span>
          <PlayerLink player={ranked.player} />
          <small class="quiet">{text().rated(ranked.ratedMatches)}</small>
          <strong class="rank-rating">{ratingText(ranked)}</strong>
        </li>
      ))}
    </ol>
  );
}

export function RankingsPage(): VNode {
  const { params } = useRoute();
  const game = GAMES_ON_OFFER.find((name) => name === params.game) ?? FEATURED_GAME;
  const fetched = useFetched<{ players: RankedPlayer[] }>(`rankings/${game}`);
  return (
    <SitePage title={shared().rankings} kind="standings">
      <h1 class="page-title">{shared().rankings}</h1>
      <section class="panel list">
        <header>
          <h2>{text().top}</h2>
          <GameTabs current={game} hrefOf={(name) => `${BASE_PATH}rankings/${name}`} />
        </header>
        <WhenLoaded fetched={fetched}>
          {({ players }) => <Ranks game={game} players={players} />}
        </WhenLoaded>
      </section>
      <small class="quiet">{text().provisionalNote}</small>
    </SitePage>
  );
}
