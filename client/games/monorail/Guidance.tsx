import type { VNode } from 'preact';
import type { Player } from '../../../common/wire.ts';
import { nameOf } from '../../strings.ts';
import type { Hand } from './Hand.ts';
import { text } from './strings.ts';
import type { Yard } from './Yard.ts';

function adviceIn({ table }: Yard): string | null {
  const advice = table.advice.value;
  if (!advice) return null;
  const { coach } = text();
  if (advice.chances[advice.best] !== 1) return coach.lost;
  return advice.best === 'declare' || advice.best === 'playOn' ? coach[advice.best] : coach.lay;
}

function stepIn(yard: Yard, hand: Hand): string | null {
  const { guide } = text();
  const { alone, players, activeSeat } = yard.state;
  if (!yard.isMyTurn.value)
    return alone ? guide.watchAlone(nameOf(players[activeSeat] as Player)) : null;
  if (alone) return hand.problem.value ? guide.alone : guide.closed;
  return hand.tiles.value.length > 0 ? guide.adjust : guide.place;
}

/** One line under the track: what is wrong with the tentative tiles, or else what to do next. */
export function Guidance({ yard, hand }: { yard: Yard; hand: Hand }): VNode {
  const problem = yard.isMyTurn.value ? hand.problem.value : null;
  const isWrong = problem !== null && problem !== 'no_tiles' && problem !== 'loop_open';
  const words = isWrong
    ? text().refusals[problem]
    : (hand.tiles.value.length === 0 && adviceIn(yard)) || stepIn(yard, hand);
  return (
    <p class="guidance" role="status" data-wrong={isWrong}>
      {yard.mover.value !== null && words && <span>{words}</span>}
    </p>
  );
}
