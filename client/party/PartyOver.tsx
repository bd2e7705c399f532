import './partyOver.css';
import crown from 'game-icons/crown';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Party, PartyMatch } from '../../common/party/wire.ts';
import { gameEntry } from '../games/index.ts';
import { BASE_PATH, matchPath } from '../paths.ts';
import { nameOf, text as shared } from '../strings.ts';
import { text as tableText } from '../table/strings.ts';
import { Avatar } from '../ui/Avatar.tsx';
import { GameIcon } from '../ui/GameIcon.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Name, WithNames } from '../ui/Name.tsx';
import { SitePage } from '../ui/SitePage.tsx';
import { WhenLoaded } from '../ui/States.tsx';
import { useFetched } from '../useFetched.ts';
import { listNames } from './members.ts';
import { text } from './pageStrings.ts';
import { Standings } from './Standings.tsx';
import { describeSuperlative, partyTitle } from './strings.ts';

/** How many of those who share a step of the podium are shown on it. */
const ON_A_STEP = 3;
/** With more matches than this, each round is folded. */
const UNFOLDED_MATCHES = 24;

function Podium({ party }: { party: Party }): VNode {
  const steps = [1, 2, 3]
    .map((rank) => party.members.filter((member) => member.rank === rank && member.points > 0))
    .filter((members) => members.length > 0);
  if (steps.length === 0) return <p class="quiet">{text().noPoints}</p>;
  return (
    <ol class="party-podium">
      {steps.map((members) => {
        const { rank = 0, points = 0 } = members[0] ?? {};
        const shown = members.slice(0, ON_A_STEP);
        return (
          <li key={rank} data-rank={rank} data-shared={members.length > 1}>
            {rank === 1 && <Icon path={crown} color="var(--brass)" />}
            <span class="podium-faces">
              {shown.map((member) => (
                <Avatar key={member.id} player={member} />
              ))}
            </span>
            <strong>
              <WithNames text={listNames(members, ON_A_STEP)} players={shown} />
            </strong>
            <span class="podium-step">
              <b>{tableText().place(rank)}</b> {text().points(points)}
            </span>
          </li>
        );
      })}
    </ol>
  );
}

function Superlatives({ party }: { party: Party }): VNode {
  return (
    <ul class="party-superlatives">
      {party.superlatives.map((superlative) => {
        const member = party.members.find(({ id }) => id === superlative.playerId);
        if (!member) return null;
        const { title, sentence } = describeSuperlative(superlative, nameOf(member));
        return (
          <li key={superlative.kind} class="panel">
            <Avatar player={member} />
            <strong>{title}</strong>
            <WithNames text={sentence} players={[member]} />
          </li>
        );
      })}
    </ul>
  );
}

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
  const download = (file: string, label: string): VNode => (
    <a class="button" href={`${BASE_PATH}api/parties/${party.code}/${file}.csv`} download>
      {label}
    </a>
  );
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
            {download('standings', text().standingsCsv)}
            {download('matches', text().matchesCsv)}
          </div>
        </div>
        <Matches code={party.code} />
      </div>
    </SitePage>
  );
}
