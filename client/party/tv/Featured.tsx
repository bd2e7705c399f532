import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { TableSnapshot } from '../../../common/tableState.ts';
import { gameEntry } from '../../games/index.ts';
import { nameOf } from '../../strings.ts';
import type { GameClient } from '../../table/GameClient.ts';
import { LogEntry } from '../../table/LogEntry.tsx';
import type { Frame } from '../../table/Playback.ts';
import { seatedAt } from '../../table/seating.ts';
import { text as tableText } from '../../table/strings.ts';
import { useSecondsLeft } from '../../table/useSecondsLeft.ts';
import { WithNames } from '../../ui/Name.tsx';
import type { FeaturedTable } from './FeaturedTable.ts';
import { Caption, Member, WinnerCard } from './parts.tsx';
import { text } from './strings.ts';
import { awaitsPlayers } from './tableProgress.ts';

interface Props {
  table: FeaturedTable;
  game: string;
}

function Rules({ table, game, frame }: Props & { frame: Frame }): VNode {
  const { client } = table;
  const { state, at } = frame;
  const seconds = useSecondsLeft(state.gatherMs, at);
  return (
    <section class="tv-rules">
      <div>
        <h2>{gameEntry(game).text().title}</h2>
        <client.Rules
          hasRewards={false}
          turnMs={client.turnMs * state.clockFactor}
          options={JSON.parse(state.options)}
        />
      </div>
      <div>
        <ul class="tv-lineup">
          {seatedAt(state).map((player) => (
            <li key={player.id} data-ready={player.ready}>
              <Member player={player} />
              <span>{player.ready ? tableText().ready : tableText().notReady}</span>
            </li>
          ))}
        </ul>
        {seconds !== null && <p class="quiet">{text().startsIn(seconds)}</p>}
      </div>
    </section>
  );
}

function Winner({ state }: { state: TableSnapshot }): VNode {
  const { players, winners, ending } = state;
  const isSolo = players.length === 1;
  const shown = players.filter((_, seat) => isSolo || winners.includes(seat));
  const nobody = ending === 'abandoned' ? tableText().nobodyWins : tableText().draw;
  const names = shown.map(nameOf);
  const won = names.length > 1 ? tableText().hasWon(names) : tableText().wins(names[0] ?? '');
  const headline = isSolo ? text().runOver(names[0] ?? '') : won;
  return <WinnerCard winners={shown} headline={shown.length > 0 ? headline : nobody} />;
}

/** Who is to move, in the game's own words if it has any. */
function describeTurn(client: GameClient, state: TableSnapshot): string {
  if (state.phase !== 'playing') return state.ending ? '' : tableText().starting;
  const mover = state.players.find((_, seat) => client.summarize?.(state, seat).hasTurn);
  const plain = mover
    ? `${nameOf(mover)}${tableText().turnAfterName}`
    : state.players.map(nameOf).join(' · ');
  return client.describeTurn?.(state) ?? plain;
}

function TableCaption({ table, isGathering }: Props & { isGathering: boolean }): VNode {
  const { client, playback } = table;
  const { state } = playback.shown.value as Frame;
  const { event, players = [] } = table.lastEvent.value ?? {};
  if (isGathering) return <Caption>{text().getReady}</Caption>;
  const line = event ? client.describe(event, players) : null;
  // The shown turn is over once a part of its step has been told.
  const isTurnOver = event && playback.queue.value[0]?.events.includes(event);
  return (
    <Caption earlier={<LogEntry line={line} players={players} />}>
      {!isTurnOver && <WithNames text={describeTurn(client, state)} players={state.players} />}
    </Caption>
  );
}

/** One table with its real scene: its rules while it gathers, and at the end its winner, or `result`. */
export function Featured({ result, ...props }: Props & { result?: VNode }): VNode {
  const { table } = props;
  const { client, playback } = table;
  const frame = playback.shown.value as Frame;
  const { ending } = frame.state;
  const isOpening = playback.current.value?.state.phase !== 'waiting';
  const isGathering = awaitsPlayers(frame.state) && !isOpening;
  const rules = isGathering ? <Rules {...props} frame={frame} /> : null;

  useLayoutEffect(() => table.play(), [table]);

  return (
    <>
      <div class="tv-stage tv-featured" data-table={table.feed.code}>
        <client.Table
          table={table}
          overlay={ending ? (result ?? <Winner state={frame.state} />) : rules}
          controls={<div hidden />}
        />
      </div>
      {/* The last match's winner need not be the result's. */}
      {ending && result ? <Caption /> : <TableCaption {...props} isGathering={isGathering} />}
    </>
  );
}
