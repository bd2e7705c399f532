import type { VNode } from 'preact';
import type { Party } from '../../../common/party/wire.ts';
import { winnerOf } from '../../../common/tournament/format.ts';
import { isDecided, type Series } from '../../../common/tournament/series.ts';
import type { Pairing } from '../../../common/tournament/wire.ts';
import type { Player } from '../../../common/wire.ts';
import { nameOf } from '../../strings.ts';
import type { Frame } from '../../table/Playback.ts';
import { text as tableText } from '../../table/strings.ts';
import { useSecondsLeft } from '../../table/useSecondsLeft.ts';
import { Name } from '../../ui/Name.tsx';
import { describeEnding, terms } from '../tournament/names.ts';
import { Featured } from './Featured.tsx';
import type { FeaturedTable } from './FeaturedTable.ts';
import { WinnerCard } from './parts.tsx';
import { text } from './strings.ts';
import { seriesOf } from './tableProgress.ts';

interface Shown {
  frame: Frame;
  series: Series & { isOver: boolean };
  pairing: Pairing;
  /** In the pairing's order, which stays when they change seats. */
  players: Player[];
}

function Score({ frame, series, players }: Shown): VNode {
  const match = series.played + (frame.state.ending ? 0 : 1);
  return (
    <p class="tv-series">
      <span class="quiet">{text().match(Math.max(1, match), terms().bestOf(series.bestOf))}</span>
      <Name player={players[0] as Player} />
      <strong>{players.map(({ id }) => series.wins[id] ?? 0).join(' – ')}</strong>
      <Name player={players[1] as Player} />
    </p>
  );
}

function MatchResult({ frame: { state, at }, series }: Shown): VNode {
  const seconds = useSecondsLeft(state.gatherMs, at);
  const winners = state.players.filter((_, seat) => state.winners.includes(seat));
  const [winner, other] = winners;
  const headline =
    winner && !other ? text().winsMatch(nameOf(winner), series.played) : tableText().draw;
  return (
    <WinnerCard winners={winners} headline={headline}>
      {seconds !== null && <p>{text().nextMatchIn(seconds)}</p>}
    </WinnerCard>
  );
}

/** The party has the last word: a walkover or a knockout's draw does not go by the score. */
function PairingResult({ pairing, players, series }: Shown): VNode | null {
  if (!pairing.ending) return null;
  const winners = players.filter(({ id }) => id === winnerOf(pairing));
  const nobody = isDecided(series) ? tableText().draw : tableText().nobodyWins;
  return (
    <WinnerCard
      winners={winners}
      headline={winners[0] ? tableText().wins(nameOf(winners[0])) : nobody}
    >
      {pairing.ending !== 'played' && <p>{describeEnding(pairing)}</p>}
    </WinnerCard>
  );
}

/** A tournament's table through all of its matches. The score is the shown frame's, so it waits for each shot. */
export function FeaturedSeries({
  party,
  ...props
}: {
  party: Party;
  table: FeaturedTable;
  game: string;
}): VNode {
  const frame = props.table.playback.shown.value as Frame;
  const series = seriesOf(frame.state);
  const pairing = party.pairings.find(({ table }) => table === props.table.feed.code);
  if (!series || !pairing) return <Featured {...props} />;
  const former = { name: terms().formerMember, bot: false, avatar: '', account: false };
  const players = pairing.playerIds.map(
    (id) => party.members.find((member) => member.id === id) ?? { ...former, id },
  );
  const shown = { frame, series, pairing, players };
  const Result = series.isOver || pairing.ending ? PairingResult : MatchResult;
  return (
    <>
      <Featured {...props} result={<Result {...shown} />} />
      {series.bestOf > 1 && <Score {...shown} />}
    </>
  );
}
