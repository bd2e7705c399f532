import type { VNode } from 'preact';
import type { Party } from '../../../common/party/wire.ts';
import { gameEntry } from '../../games/index.ts';
import { nameOf } from '../../strings.ts';
import { useSecondsLeft } from '../../table/useSecondsLeft.ts';
import { describePlan, roundName } from '../tournament/names.ts';
import { Board, PairingList } from './Board.tsx';
import { FeaturedSeries } from './FeaturedSeries.tsx';
import { Gathering } from './Gathering.tsx';
import { Header } from './Header.tsx';
import { Podium } from './Podium.tsx';
import { Caption } from './parts.tsx';
import { Ranking } from './Ranking.tsx';
import type { RoundModel } from './RoundModel.ts';
import { Sidebar } from './Sidebar.tsx';
import { text } from './strings.ts';
import { Tiles } from './Tile.tsx';
import type { TvModel } from './TvModel.ts';

export interface ScreenProps {
  tv: TvModel;
  party: Party;
  site: string;
  link: string;
}

function Plan({ party }: { party: Party }): VNode {
  const [format, game, ...length] = describePlan(party);
  return (
    <p class="tv-plan">
      <strong>
        {format} · {game}
      </strong>
      {length.join(' · ')}
    </p>
  );
}

/** While the top table gathers, the room sees who meets whom. The first round of standings has the rules instead. */
function Round({ party, round }: { party: Party; round: RoundModel }): VNode {
  const featured = round.featured.value;
  const showsRules = party.round === 1 && party.format !== 'knockout';
  if (!featured || (round.isGathering.value && !showsRules))
    return (
      <>
        <Board party={party} />
        <Caption>{round.isGathering.value && text().findYourTable}</Caption>
      </>
    );
  return (
    <>
      <FeaturedSeries key={featured.feed.code} party={party} table={featured} game={round.game} />
      <Tiles party={party} round={round} />
    </>
  );
}

function Between({ tv, party }: { tv: TvModel; party: Party }): VNode {
  const countdown = tv.countdown.value;
  const seconds = useSecondsLeft(countdown?.ms ?? 0, countdown?.at ?? 0);
  const counted = seconds ? text().nextRoundIn(seconds) : text().nextRoundNow;
  return (
    <>
      <Board party={party} />
      <Caption isTicking={countdown !== null}>
        {countdown ? counted : text().hostStartsNext(nameOf(party.host))}
      </Caption>
    </>
  );
}

/** Until its end, a knockout has pairings to list in place of standings. */
function SideList({ party }: { party: Party }): VNode {
  const { format, phase } = party;
  if (format !== 'knockout' || phase === 'gathering' || phase === 'over')
    return <Ranking party={party} />;
  return <PairingList party={party} isNext={phase === 'between'} />;
}

export function TournamentScreens({ tv, party, site, link }: ScreenProps): VNode {
  const round = tv.round.value;
  const { game, phase } = party;
  const about = game ? `${roundName(party, party.round)} · ${gameEntry(game).text().title}` : '';
  return (
    <>
      <main class="tv-main">
        <Header tv={tv} party={party} about={about} />
        {phase === 'gathering' && (
          <Gathering party={party} site={site} link={link} room={8}>
            <Plan party={party} />
          </Gathering>
        )}
        {round && <Round party={party} round={round} />}
        {phase === 'between' && <Between key={party.round} tv={tv} party={party} />}
        {phase === 'over' && <Podium party={party} />}
      </main>
      <Sidebar party={party} link={link}>
        <SideList party={party} />
      </Sidebar>
    </>
  );
}
