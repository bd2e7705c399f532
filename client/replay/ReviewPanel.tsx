import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Review } from '../../common/review.ts';
import type { Player } from '../../common/wire.ts';
import { nameOf } from '../strings.ts';
import type { GameClient } from '../table/GameClient.ts';
import { Avatar } from '../ui/Avatar.tsx';
import { WhenLoaded } from '../ui/States.tsx';
import { useFetched } from '../useFetched.ts';
import { ChanceGraph } from './ChanceGraph.tsx';
import { Decisions } from './Decisions.tsx';
import type { Replay } from './Replay.ts';
import { splitOf } from './split.ts';
import { text } from './strings.ts';

export interface PanelProps {
  matchId: string;
  replay: Replay;
  players: Player[];
  client: GameClient;
  onSeek(step: number): void;
}

interface SummaryProps extends Pick<PanelProps, 'players' | 'onSeek'> {
  review: Review;
  seat: number;
}

/** Where every position is won or lost outright, there is no luck to weigh: one move decided it. */
function Verdict({ review, players, seat, onSeek }: SummaryProps): VNode {
  const nameAt = (at: number): string => nameOf(players[at] as Player);
  if (!review.graph.every(Number.isInteger)) {
    const names = { name: nameAt(seat), other: nameAt(1 - seat) };
    return <p>{text().split({ ...names, ...splitOf(review, seat) })}</p>;
  }
  const throws = review.decisions.filter(({ cost }) => cost > 0);
  const last = throws.at(-1);
  if (!last) return <p>{text().flawless(nameAt(review.graph[0] === 1 ? 0 : 1))}</p>;
  return (
    <>
      <p>{text().turningPoint(nameAt(last.seat), last.step - 1, throws.length)}</p>
      <button type="button" class="button" onClick={() => onSeek(last.step - 1)}>
        {text().showMove}
      </button>
    </>
  );
}

function Summary(props: SummaryProps): VNode {
  const { review, players, seat } = props;
  return (
    <section class="summary">
      <Verdict {...props} />
      <ul>
        {[seat, 1 - seat].map((at) => {
          const player = players[at] as Player;
          const accuracy = review.players[at]?.accuracy ?? null;
          return (
            <li key={at}>
              <Avatar player={player} />
              <span>
                <small class="one-line">{nameOf(player)}</small>
                {/* Rounded down, so that 100% means no mistake at all. */}
                <strong>{accuracy === null ? '–' : `${Math.floor(100 * accuracy)}%`}</strong>{' '}
                <small class="quiet">{text().accuracy}</small>
              </span>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

/** Tells the felt the best action in the position on show. */
function AdviceOnFelt({ review, replay }: { review: Review; replay: Replay }): null {
  const upcoming = review.decisions.find(({ step }) => step === replay.step.value + 1) ?? null;
  useLayoutEffect(() => {
    replay.advice.value = upcoming;
    return () => {
      replay.advice.value = null;
    };
  }, [replay, upcoming]);
  return null;
}

export function ReviewPanel({ matchId, replay, players, client, onSeek }: PanelProps): VNode {
  const fetched = useFetched<Review>(`matches/${matchId}/review`);
  const seat = replay.nearSeat.value;
  const shownStep = replay.step.value;
  return (
    <WhenLoaded fetched={fetched}>
      {(review) => (
        <>
          <Summary review={review} players={players} seat={seat} onSeek={onSeek} />
          <AdviceOnFelt review={review} replay={replay} />
          <ChanceGraph
            replay={replay}
            review={review}
            name={nameOf(players[seat] as Player)}
            onSeek={onSeek}
          />
          <Decisions
            decisions={review.decisions}
            players={players}
            client={client}
            shownStep={shownStep}
            onSeek={onSeek}
          />
        </>
      )}
    </WhenLoaded>
  );
}
