import '../../table/table.css';
import './tv.css';
import speakerOff from 'game-icons/speaker-off';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { useRoute } from 'preact-iso';
import { parseCode } from '../../../common/codes.ts';
import type { Party } from '../../../common/party/wire.ts';
import { gameEntry } from '../../games/index.ts';
import { text as shared } from '../../strings.ts';
import { text as tableText } from '../../table/strings.ts';
import { Icon } from '../../ui/Icon.tsx';
import { BackToLobby, NoticePage } from '../../ui/NoticePage.tsx';
import { useTitle } from '../../ui/SitePage.tsx';
import { useSiteAddress } from '../../useSiteAddress.ts';
import { partyTitle } from '../strings.ts';
import { Featured } from './Featured.tsx';
import { Gathering } from './Gathering.tsx';
import { Podium } from './Podium.tsx';
import { Points } from './Points.tsx';
import { Caption, EmptyFelt } from './parts.tsx';
import type { RoundModel } from './RoundModel.ts';
import { Sidebar } from './Sidebar.tsx';
import { useScreenScale, useSound, useWakeLock } from './screen.ts';
import { text } from './strings.ts';
import { Tile } from './Tile.tsx';
import { TvModel } from './TvModel.ts';

const RELOAD_MS = 5000;

function Round({ party, round }: { party: Party; round: RoundModel }): VNode {
  const featured = round.featured.value;
  const tiles = round.tiles.value.flatMap((code) =>
    party.tables.filter((table) => table.code === code),
  );
  if (!featured) {
    return (
      <>
        <EmptyFelt />
        <Caption>{gameEntry(round.game).text().title}</Caption>
      </>
    );
  }
  return (
    <>
      <Featured key={featured.feed.code} table={featured} game={round.game} />
      {tiles.length > 0 && (
        <ul class="tv-tiles">
          {tiles.map((table) => (
            <Tile key={table.code} {...{ party, round, table }} client={featured.client} />
          ))}
        </ul>
      )}
    </>
  );
}

function Header({ tv, party }: { tv: TvModel; party: Party }): VNode {
  const hasSound = useSound();
  const round = tv.round.value;
  const link = round?.featured.value?.feed.connection.status.value.kind;
  const isOffline = tv.feed.status.value === 'offline' || link === 'reconnecting';
  const { game, phase, tables } = party;
  return (
    <header class="tv-header">
      <h1 class="one-line" translate={false}>
        {partyTitle(party)}
      </h1>
      {game && phase !== 'over' && (
        <p class="tv-round">{text().round(party.round, gameEntry(game).text().title)}</p>
      )}
      {round && tables.length > 1 && (
        <p class="tv-progress">{text().tablesDone(round.revealed.value.length, tables.length)}</p>
      )}
      {isOffline && (
        <p class="tv-offline" role="status">
          {tableText().reconnecting}
        </p>
      )}
      {!isOffline && !hasSound && (
        <p class="tv-sound-hint">
          <Icon path={speakerOff} /> {text().soundHint}
        </p>
      )}
    </header>
  );
}

function Screen({ tv, party }: { tv: TvModel; party: Party }): VNode {
  const site = useSiteAddress();
  const link = `${site}/p/${party.code}`;
  const round = tv.round.value;
  useScreenScale();
  useTitle(partyTitle(party));

  // A browser remembers a script that failed to load, so only a new page can try again.
  const mustReload = round?.client.value === 'failed' && tv.feed.status.value === 'live';
  useEffect(() => {
    if (!mustReload) return;
    const timer = setTimeout(() => location.reload(), RELOAD_MS);
    return () => clearTimeout(timer);
  }, [mustReload]);

  return (
    <div class="tv-frame">
      <div class="tv" data-phase={party.phase}>
        <main class="tv-main">
          <Header tv={tv} party={party} />
          {party.phase === 'gathering' && <Gathering party={party} site={site} link={link} />}
          {round && <Round party={party} round={round} />}
          {party.phase === 'between' && <Points key={party.round} party={party} />}
          {party.phase === 'over' && <Podium party={party} />}
        </main>
        <Sidebar party={party} link={link} />
      </div>
    </div>
  );
}

function NoParty(): VNode {
  return (
    <NoticePage title={text().noParty}>
      <BackToLobby />
    </NoticePage>
  );
}

function Tv({ code }: { code: string }): VNode {
  const tv = useMemo(() => new TvModel(code), [code]);
  useEffect(() => tv.follow(), [tv]);
  useWakeLock();
  const party = tv.party.value;
  if (tv.feed.status.value === 'missing') return <NoParty />;
  return party ? <Screen tv={tv} party={party} /> : <NoticePage isBusy title={shared().loading} />;
}

/** A party on a screen that the whole room watches, and that nobody touches. */
export function TvPage(): VNode {
  const code = parseCode(useRoute().params.code ?? '');
  return code ? <Tv key={code} code={code} /> : <NoParty />;
}
