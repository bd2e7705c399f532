import type { VNode } from 'preact';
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

function Summary({
  review,
  players,
  seat,
}: {
  review: Review;
  players: Player[];
  seat: number;
}): VNode {
  const [name = '', other = ''] = [seat, 1 - seat].map((at) => nameOf(players[at] as Player));
  return (
    <section class="summary">
      <p>{text().split({ name, other, ...splitOf(review, seat) })}</p>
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

export function ReviewPanel({ matchId, replay, players, client, onSeek }: PanelProps): VNode {
  const fetched = useFetched<Review>(`matches/${matchId}/review`);
  const seat = replay.nearSeat.value;
  const shownStep = replay.step.value;
  return (
    <WhenLoaded fetched={fetched}>
      {(review) => (
        <>
          <Summary review={review} players={players} seat={seat} />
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
