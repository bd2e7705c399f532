import mask from 'game-icons/domino-mask';
import type { VNode } from 'preact';
import { useRoute } from 'preact-iso';
import { rankingOf } from '../../common/game.ts';
import type { GameStanding, Profile } from '../../common/standings.ts';
import { gameEntry } from '../games/index.ts';
import { BASE_PATH, matchPath } from '../paths.ts';
import { me } from '../session.ts';
import { nameOf, text as shared } from '../strings.ts';
import { Avatar } from '../ui/Avatar.tsx';
import { BackToLobby } from '../ui/NoticePage.tsx';
import { SitePage } from '../ui/SitePage.tsx';
import { Empty, WhenLoaded } from '../ui/States.tsx';
import { useFetched } from '../useFetched.ts';
import { Figures } from './Figures.tsx';
import { History, NoMatches } from './History.tsx';
import { KindTag, ratingText } from './labels.tsx';
import { MatchGraph } from './MatchGraph.tsx';
import { ProgressPanels } from './ProgressPanels.tsx';
import { text } from './strings.ts';

function Standing({ standing }: { standing: GameStanding }): VNode {
  const { game, rating, best, rankedWins, rank, wins, losses, ratingHistory } = standing;
  const kind = rankingOf(gameEntry(game));
  const rankedBy = {
    rating: [text().rating, rating ? ratingText(rating) : text().unrated],
    score: [text().best, best?.score ?? 0],
    wins: [text().rankedWins, rankedWins ?? 0],
  };
  const figures = [rankedBy[kind], [text().wins, wins], [text().losses, losses]];
  return (
    <section class="panel standing">
      <h2>
        {gameEntry(game).text().title} {rank && <small class="quiet">{text().rank(rank)}</small>}
      </h2>
      <Figures figures={figures} />
      {ratingHistory.length > 0 && (
        <MatchGraph
          values={ratingHistory}
          firstNumber={0}
          label={text().rating}
          summary={text().graph(ratingHistory[0] ?? 0, ratingHistory.at(-1) ?? 0)}
        />
      )}
      {ratingHistory.length === 0 && kind === 'rating' && (
        <p class="no-graph quiet">{text().noGraph}</p>
      )}
      {kind === 'wins' && <p class="no-graph quiet">{text().notes.wins}</p>}
      {best && (
        <p class="no-graph">
          <a class="button" href={matchPath(best.matchId)}>
            {text().bestReplay}
          </a>
        </p>
      )}
    </section>
  );
}

function Details({ profile: { player, games }, page }: { profile: Profile; page: number }): VNode {
  const isOwnGuest = player.id === me.value?.id && !player.account;
  return (
    <>
      <header class="profile-head">
        <Avatar player={player} />
        <h1 translate={false}>{nameOf(player)}</h1>
        <KindTag player={player} />
        {isOwnGuest && (
          <a class="button" href={`${BASE_PATH}signup`}>
            {text().keepThese}
          </a>
        )}
      </header>
      {games.map((standing) => (
        <Standing key={standing.game} standing={standing} />
      ))}
      <ProgressPanels playerId={player.id} />
      <History playerId={player.id} page={page} />
    </>
  );
}

function KnownPlayer({ id, page }: { id: string; page: number }): VNode {
  const fetched = useFetched<Profile>(`players/${encodeURIComponent(id)}`);
  const isUnknown = fetched.kind === 'failed' && fetched.code === 'no_such_player';
  return (
    <SitePage
      title={fetched.kind === 'loaded' ? nameOf(fetched.reply.player) : text().profile}
      kind="standings"
    >
      {isUnknown ? (
        <section class="panel">
          <Empty icon={mask} message={text().noSuchPlayer}>
            <BackToLobby />
          </Empty>
        </section>
      ) : (
        <WhenLoaded fetched={fetched}>
          {(profile) => <Details profile={profile} page={page} />}
        </WhenLoaded>
      )}
    </SitePage>
  );
}

/** Without an id in the address, shows the viewer's own profile. A new visitor has none yet. */
export function ProfilePage(): VNode {
  const { params, query } = useRoute();
  const id = params.id ?? me.value?.id;
  const page = /^[1-9]\d{0,5}$/.test(query.page ?? '') ? Number(query.page) : 1;
  if (id) return <KnownPlayer id={id} page={page} />;
  return (
    <SitePage title={shared().myMatches} kind="standings">
      <h1 class="page-title">{shared().myMatches}</h1>
      <section class="panel">
        <NoMatches isOwn />
      </section>
    </SitePage>
  );
}
