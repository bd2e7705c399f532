import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Decision } from '../../common/review.ts';
import { isMistake } from '../../common/review.ts';
import type { Player } from '../../common/wire.ts';
import { percent } from '../percent.ts';
import { nameOf } from '../strings.ts';
import type { GameClient } from '../table/GameClient.ts';
import { Avatar } from '../ui/Avatar.tsx';
import { text } from './strings.ts';

interface Props {
  decisions: Decision[];
  costliest?: Decision;
  /** The steps whose best move is kept back. */
  hidden: number[];
  players: Player[];
  client: GameClient;
  shownStep: number;
  onSeek(step: number): void;
}

const points = (cost: number): string => `−${(100 * cost).toFixed(1)}`;
const precisely = (chance = 0): string => `${(100 * chance).toFixed(1)}%`;

function commentOn({ action, best, chances, cost, cause }: Decision, bestName: string): string {
  const taken = chances[action] ?? 0;
  if (cost === 1) return cause ? text().wasWon(bestName) : text().thrownAway(bestName);
  if (isMistake(cost)) return text().better(bestName, precisely(chances[best]), precisely(taken));
  if (taken === 0) return text().lostAnyway;
  if (taken === 1) return text().keepsWin;
  return `${cost > 0 ? text().nearlyBest : text().best} · ${percent(taken)}`;
}

function markOf({ action, chances, cost }: Decision): string {
  if (cost === 1) return '??';
  if (isMistake(cost)) return points(cost);
  return chances[action] === 0 ? '' : '✓';
}

/** Lists the decisions. Clicking one seeks to the position in which it was made. */
export function Decisions({
  decisions,
  costliest,
  hidden,
  players,
  client,
  shownStep,
  onSeek,
}: Props): VNode {
  const [onlyMistakes, setOnlyMistakes] = useState(false);
  const label = (action: string): string => client.actionName?.(action) ?? action;
  const bestOf = ({ best, bestMove }: Decision): string =>
    best === 'playOn' ? text().playOn(bestMove && label(bestMove)) : label(best);
  const listed = decisions.filter(({ cost }) => isMistake(cost) || !onlyMistakes);
  const upcoming = decisions.find(({ step }) => step > shownStep);

  return (
    <section class="moves">
      <header>
        <h2>{text().decisions}</h2>
        <button
          type="button"
          class="button is-plain"
          aria-pressed={onlyMistakes}
          onClick={() => setOnlyMistakes(!onlyMistakes)}
        >
          {text().onlyMistakes}
        </button>
      </header>
      {listed.length === 0 && (
        <p class="quiet">{onlyMistakes ? text().noMistakes : text().noDecisions}</p>
      )}
      <ol>
        {listed.map((decision) => {
          const { step, seat, action, cost, timedOut, cause } = decision;
          const player = players[seat] as Player;
          return (
            <li key={step}>
              <button
                type="button"
                class="decision"
                aria-current={decision === upcoming}
                data-mistake={isMistake(cost)}
                onClick={() => onSeek(step - 1)}
              >
                <small class="move-number">{decisions.indexOf(decision) + 1}</small>
                <Avatar player={player} />
                <span>
                  <span class="for-readers" translate={false}>
                    {nameOf(player)}:{' '}
                  </span>
                  {cause ? text().forfeits[cause] : label(action)}{' '}
                  {timedOut && !cause && <small class="tag">{text().timedOut}</small>}{' '}
                  {decision === costliest && (
                    <small class="tag costliest">{text().costliest}</small>
                  )}
                  <small class="quiet">
                    {hidden.includes(step)
                      ? text().keptBack
                      : commentOn(decision, bestOf(decision))}
                  </small>
                </span>
                <strong>{markOf(decision)}</strong>
              </button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
