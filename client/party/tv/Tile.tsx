import crown from 'game-icons/crown';
import hearts from 'game-icons/hearts';
import trophy from 'game-icons/laurels-trophy';
import hourglass from 'game-icons/sands-of-time';
import type { VNode } from 'preact';
import type { Party, PartyTable } from '../../../common/party/wire.ts';
import type { Player } from '../../../common/wire.ts';
import { language } from '../../language.ts';
import type { GameClient, SeatSummary } from '../../table/GameClient.ts';
import { seatedAt } from '../../table/seating.ts';
import { text as tableText } from '../../table/strings.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Name } from '../../ui/Name.tsx';
import type { RoundModel } from './RoundModel.ts';
import { text } from './strings.ts';
import { seriesOf } from './tableProgress.ts';

/** More players than this get two columns. */
const FEW = 3;

interface Row extends SeatSummary {
  player: Player;
  hasWon?: boolean;
  isAwaited?: boolean;
  /** Matches won in a best-of. */
  wins?: number;
}

interface Props {
  party: Party;
  round: RoundModel;
  table: PartyTable;
  client: GameClient;
}

/** Reads only the delayed frame, and `winnerIds` only once the table is revealed. */
function rowsOf({ party, round, table, client }: Props): Row[] {
  const feed = round.feeds.value.find(({ code }) => code === table.code);
  const isRevealed = round.revealed.value.includes(table.code);
  const state = (isRevealed ? feed?.latest : feed?.delayed.value)?.state;
  const series = state && seriesOf(state);
  if (state?.phase === 'waiting' && !isRevealed) {
    return seatedAt(state).map((player) => ({ player, isAwaited: !player.ready }));
  }
  if (state && (!isRevealed || (state.ending && !series))) {
    return state.players.map((player, seat) => {
      const summary = client.summarize?.(state, seat);
      const hasWon = !series && state.players.length > 1 && state.winners.includes(seat);
      const wins = series && series.bestOf > 1 ? (series.wins[player.id] ?? 0) : undefined;
      return { ...summary, player, hasWon, wins, hasTurn: !state.ending && summary?.hasTurn };
    });
  }
  const pairing = party.pairings.find((one) => one.table === table.code);
  const { playerIds } = pairing ?? table;
  return party.members
    .filter(({ id }) => playerIds.includes(id))
    .map((player) => ({
      player,
      hasWon: isRevealed && table.winnerIds.includes(player.id),
      wins: pairing?.wins.some(Boolean) ? pairing.wins[playerIds.indexOf(player.id)] : undefined,
    }));
}

/** Another table of the round, in small: its players, their hearts or scores, and whose turn it is. */
function Tile(props: Props): VNode {
  const { round, table } = props;
  const rows = rowsOf(props);
  const isFew = rows.length <= FEW;
  const isRevealed = round.revealed.value.includes(table.code);
  return (
    <li class="tv-tile" data-table={table.code} data-done={isRevealed}>
      <ul data-few={isFew}>
        {rows.map((row) => (
          <li key={row.player.id} data-turn={row.hasTurn} data-won={row.hasWon}>
            {row.hasWon && <Icon path={crown} color="var(--brass)" />}
            <Name player={row.player} />
            {row.isAwaited && (
              <>
                <Icon path={hourglass} />
                <span class={isFew ? 'quiet' : 'for-readers'}>{tableText().notReady}</span>
              </>
            )}
            {row.hearts !== undefined && (
              <span class="tv-hearts">
                <Icon path={hearts} color="var(--danger)" />
                {row.hearts}
              </span>
            )}
            {row.score !== undefined && (
              <strong class="tv-score">
                <Icon path={trophy} />
                {row.score.toLocaleString(language.value)}
              </strong>
            )}
            {row.wins !== undefined && <b class="tv-wins">{row.wins}</b>}
          </li>
        ))}
      </ul>
      {isRevealed && !rows.some(({ hasWon }) => hasWon) && (
        <span class="quiet">{table.matchId ? text().finished : text().noResult}</span>
      )}
    </li>
  );
}

export function Tiles({ party, round }: Pick<Props, 'party' | 'round'>): VNode | null {
  const client = round.featured.value?.client;
  const tables = round.tiles.value.flatMap((code) =>
    party.tables.filter((table) => table.code === code),
  );
  if (!client || tables.length === 0) return null;
  return (
    <ul class="tv-tiles">
      {tables.map((table) => (
        <Tile key={table.code} {...{ party, round, table, client }} />
      ))}
    </ul>
  );
}
