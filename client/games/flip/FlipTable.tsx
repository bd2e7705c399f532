import './flip.css';
import crown from 'game-icons/crown';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { countsOf, leadersOf } from '../../../common/games/flip/rules.ts';
import { useScene } from '../../stage/useScene.ts';
import { CalloutText } from '../../table/CalloutText.tsx';
import { Felt } from '../../table/Felt.tsx';
import type { FeltProps } from '../../table/GameClient.ts';
import { SeatBadge } from '../../table/SeatBadge.tsx';
import { text as tableText } from '../../table/strings.ts';
import type { TableView } from '../../table/TableView.ts';
import { Icon } from '../../ui/Icon.tsx';
import { loadArt } from './art.ts';
import { Cards } from './Cards.tsx';
import { suitOf } from './colours.ts';
import { FlipScene } from './FlipScene.ts';
import { Round } from './Round.ts';
import { SuitMark } from './SuitMark.tsx';
import { text } from './strings.ts';
import { Countdown, Timer } from './Timer.tsx';

function Scores({ table, round }: { table: TableView; round: Round }): VNode {
  const board = { cards: round.cards.value, players: round.view.value.players };
  const out = board.players.map((player) => player.out);
  const leaders = leadersOf(board);
  return (
    <ul class="scores">
      {countsOf(board).map((count, seat) => (
        <li
          key={seat}
          style={{ '--suit': suitOf(seat).color }}
          data-mine={seat === table.seat.value}
          data-out={out[seat]}
        >
          <SeatBadge table={table} frame={round.frame.value} seat={seat} turnMs={null}>
            <span class="score">
              <SuitMark seat={seat} />
              <strong>{count}</strong>
              {out[seat] && <small>{text().out}</small>}
              {count > 0 && leaders.includes(seat) && (
                <span role="img" aria-label={text().leads}>
                  <Icon path={crown} color="var(--brass)" />
                </span>
              )}
            </span>
          </SeatBadge>
        </li>
      ))}
    </ul>
  );
}

function Goal({ seat }: { seat: number }): VNode {
  return (
    <div class="goal" data-seated={seat >= 0}>
      {seat < 0 ? (
        <p class="quiet">{tableText().youWatch}</p>
      ) : (
        <p>
          <SuitMark seat={seat} /> {text().goal(text().colours[suitOf(seat).name])}
        </p>
      )}
    </div>
  );
}

export function FlipTable(props: FeltProps): VNode {
  const { table } = props;
  const round = useMemo(() => new Round(table), [table]);
  const { felt, callout } = useScene(table, {
    loadArt,
    build: (tools, art) => new FlipScene(tools, art, round),
  });

  return (
    <Felt
      {...props}
      game="flip"
      felt={felt}
      layout="round"
      reasons={text().refusals}
      below={<Goal seat={table.seat.value} />}
    >
      <Timer round={round} />
      <Scores table={table} round={round} />
      <div class="card-area">
        <Cards round={round} />
        <Countdown round={round} />
        <CalloutText callout={callout} />
      </div>
    </Felt>
  );
}
