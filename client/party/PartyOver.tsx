import './partyOver.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Party, PartyMatch } from '../../common/party/wire.ts';
import { gameEntry } from '../games/index.ts';
import { matchPath } from '../paths.ts';
import { text as shared } from '../strings.ts';
import { text as tableText } from '../table/strings.ts';
import { GameIcon } from '../ui/GameIcon.tsx';
import { Name } from '../ui/Name.tsx';
import { SitePage } from '../ui/SitePage.tsx';
import { WhenLoaded } from '../ui/States.tsx';
import { useFetched } from '../useFetched.ts';
import { CsvLinks, Podium, Superlatives } from './Finale.tsx';
import { text } from './pageStrings.ts';
import { Standings } from './Standings.tsx';
import { partyTitle } from './strings.ts';
import { TournamentOver } from './tournament/TournamentOver.tsx';

/** With more matches than this, each round is folded. */
const UNFOLDED_MATCHES = 24;

function Match({ match }: { match: PartyMatch }): VNode {
  return (
    <li class="party-match">
      <p>
        {match.players.map(({ player, place, points, score }, at) => (
          <span key={at}>
            <small class="quiet">{tableText().place(place)}</small>{' '}
            {player.id ? <Name player={player} /> : text().formerMember}
            {score !== null && <small class="quiet">({score})</small>}
            {points !== null && <small class="member-gained">+{points}</small>}
          </span>
        ))}
      </p>
      <a class="button" href={matchPath(match.matchId)}>
        {shared().replay}
      </a>
    </li>
  );
}

function Round({ matches, isFolded }: { matches: PartyMatch[]; isFolded: boolean }): VNode {
  const [isOpen, setOpen] = useState(!isFolded);
  const { round, game } = matches[0] as PartyMatch;
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <GameIcon game={game} /> {text().round(round)} · {gameEntry(game).text().title}
      </summary>
      <ul>{isOpen && matches.map((match) => <Match key={match.matchId} match={match} />)}</ul>
    </details>
  );
}

function Matches({ code }: { code: string }): VNode {
  const fetched = useFetched<{ matches: PartyMatch[] }>(`parties/${code}/matches`);
  return (
    <section class="panel party-matches">
      <header>
        <h2>{text().matches}</h2>
      </header>
      <WhenLoaded fetched={fetched}>
        {({ matches }) => (
          <>
            {matches.length === 0 && <p class="quiet">{text().noMatches}</p>}
            {[...new Set(matches.map(({ round }) => round))].map((round) => (
              <Round
                key={round}
                matches={matches.filter((match) => match.round === round)}
                isFolded={matches.length > UNFOLDED_MATCHES}
              />
            ))}
          </>
        )}
      </WhenLoaded>
    </section>
  );
}

/** The page that a party keeps after its end. */
export function PartyOver({ party }: { party: Party }): VNode {
  if (party.tournament) return <TournamentOver party={party} />;
  return (
    <SitePage title={partyTitle(party)} kind="party-over">
      <section class="party-finale">
        <h1 translate={false}>{partyTitle(party)}</h1>
        <p>{text().hasEnded}</p>
        <Podium party={party} />
      </section>
      {party.superlatives.length > 0 && <Superlatives party={party} />}
      <div class="party-columns">
        <div>
          <Standings party={party} />
          <div class="button-row">
            <CsvLinks code={party.code} />
          </div>
        </div>
        <Matches code={party.code} />
      </div>
    </SitePage>
  );
}
