// What a tournament puts into the table page.
import './tournamentTable.css';
import type { VNode } from 'preact';
import type { Party, PartyMember } from '../../../common/party/wire.ts';
import { gameEntry } from '../../games/index.ts';
import { me } from '../../session.ts';
import { seriesAt } from '../../table/series.ts';
import { Name, WithNames } from '../../ui/Name.tsx';
import { membersOf } from '../members.ts';
import { ReadyCard } from '../ReadyCard.tsx';
import { type FormatSlots, MoveOnButton, type SlotProps, WatchBar } from '../tableParts.tsx';
import { memberById } from './lookUp.ts';
import { NextMatchButton } from './NextMatchButton.tsx';
import { roundName } from './names.ts';
import { text } from './pageStrings.ts';
import { describeNext, describeRank, describeRound } from './playerNews.ts';
import { SeriesScore } from './SeriesScore.tsx';

/** The two who were paired here, whether or not they still have their seats. */
function pairedIds({ shown, round }: SlotProps): string[] {
  const pairing = round.pairings.find(({ table }) => table === shown.table.code);
  return pairing?.playerIds ?? shown.frame.state.players.map(({ id }) => id);
}

function News({ party, own }: { party: Party; own: PartyMember }): VNode {
  const news = `${describeRound(party, own)} ${describeNext(party, own)}`.trim();
  return <WithNames text={news} players={party.members} />;
}

function Banner(props: SlotProps): VNode {
  const { session, party, shown } = props;
  const own = memberById(party, me.value?.id);
  const isWatching = shown.table.seat.value < 0;
  const series = seriesAt(shown.frame.state);
  // The names keep their sides, the viewer's first, although the seats change.
  const playerIds = [...pairedIds(props)];
  if (playerIds[1] === own?.id) playerIds.reverse();
  const backLabel = session.membership.isHost.value ? text().organise : undefined;
  return (
    <div class="series-banner" data-watching={isWatching}>
      {isWatching && (
        <WatchBar {...props} backLabel={backLabel}>
          {own && <News party={party} own={own} />}
        </WatchBar>
      )}
      <div class="series-bar">
        {series && <SeriesScore party={party} series={series} playerIds={playerIds} />}
        {own && <p class="own-rank">{describeRank(party, own)}</p>}
      </div>
    </div>
  );
}

function AfterMatch(props: SlotProps): VNode {
  const { session, party, shown } = props;
  const series = seriesAt(shown.frame.state);
  const own = memberById(party, me.value?.id);
  const hasOwnResult = party.pairings.some(
    ({ table, ending, playerIds }) =>
      table === shown.table.code && ending && playerIds.includes(own?.id ?? ''),
  );
  // In the order of the line-up above it.
  const bySeat = shown.table.result.shown.value?.players.map(({ id }) => id) ?? [];
  const isOrganising = session.membership.isHost.value && party.phase !== 'over';
  return (
    <>
      {series && series.bestOf > 1 && (
        <SeriesScore party={party} series={series} playerIds={bySeat} />
      )}
      {series?.isOver === false ? (
        <NextMatchButton {...shown} match={series.played + 1} />
      ) : (
        <>
          <p class="pairing-news" role="status">
            {own && hasOwnResult && <News party={party} own={own} />}
          </p>
          <MoveOnButton session={session} label={isOrganising ? text().toOrganiser : undefined} />
        </>
      )}
    </>
  );
}

export function tournamentSlots(props: SlotProps): FormatSlots {
  const { party, round, shown } = props;
  const title = roundName(round, round.round);
  const cardTitle = `${title} · ${gameEntry(shown.game).text().title}`;
  return {
    title,
    banner: <Banner {...props} />,
    readyCard: (
      <ReadyCard {...shown} title={cardTitle} isNewGame={round.isNewGame}>
        <ul class="pairing-ranks">
          {membersOf(party, pairedIds(props)).map((member) => (
            <li key={member.id}>
              <Name player={member} /> <span class="quiet">{describeRank(party, member)}</span>
            </li>
          ))}
        </ul>
      </ReadyCard>
    ),
    afterMatch: <AfterMatch {...props} />,
  };
}
