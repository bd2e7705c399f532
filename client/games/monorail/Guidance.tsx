import type { VNode } from 'preact';
import type { Player } from '../../../common/wire.ts';
import { nameOf } from '../../strings.ts';
import { WithNames } from '../../ui/Name.tsx';
import type { Hand } from './Hand.ts';
import { text } from './strings.ts';
import type { Yard } from './Yard.ts';

function adviceIn({ table, blunder }: Yard): string | null {
  const advice = table.advice.value;
  if (!advice) return null;
  const { coach } = text();
  if (advice.chances[advice.best] !== 1) return coach.lost;
  const best = advice.bestMove ?? advice.best;
  const way = best === 'declare' || best === 'playOn' ? coach[best] : coach.lay;
  return blunder.value.length > 0 ? `${coach.blunder} ${way}` : way;
}

/** What is wrong with the viewer's tentative tiles, or why the track as it is cannot win. */
function warningIn(yard: Yard, hand: Hand): string | null {
  const { refusals, guide } = text();
  const problem = yard.isMyTurn.value ? hand.problem.value : null;
  if (problem && problem !== 'no_tiles' && problem !== 'loop_open') return refusals[problem];
  if (hand.hasStrayTile.value && (hand.tiles.value.length > 0 || !yard.table.advice.value))
    return refusals.stray_tile;
  return yard.isMyTurn.value && !problem && hand.losesAtOnce.value ? guide.lastTile : null;
}

function stepIn(yard: Yard, hand: Hand): string | null {
  const { guide } = text();
  const { alone, players, activeSeat } = yard.state;
  if (!yard.isMyTurn.value)
    return alone ? guide.watchAlone(nameOf(players[activeSeat] as Player)) : null;
  if (alone) return hand.problem.value ? guide.alone : guide.closed;
  return hand.tiles.value.length > 0 ? guide.adjust : guide.place;
}

/** One line under the track: a warning, or else what to do next. */
export function Guidance({ yard, hand }: { yard: Yard; hand: Hand }): VNode {
  const warning = warningIn(yard, hand);
  const words = warning || (hand.tiles.value.length === 0 && adviceIn(yard)) || stepIn(yard, hand);
  return (
    <p class="guidance" role="status" data-wrong={warning !== null}>
      {yard.mover.value !== null && words && (
        <WithNames text={words} players={yard.state.players} />
      )}
    </p>
  );
}
