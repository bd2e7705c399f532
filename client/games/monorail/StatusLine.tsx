import type { VNode } from 'preact';
import type { Player } from '../../../common/wire.ts';
import { nameOf } from '../../strings.ts';
import { WithNames } from '../../ui/Name.tsx';
import type { MatchModel } from './MatchModel.ts';
import { text } from './strings.ts';
import type { TurnDraft } from './TurnDraft.ts';

function adviceIn({ table, blunder }: MatchModel): string | null {
  const advice = table.advice.value;
  if (!advice) return null;
  const { coach } = text();
  if (advice.chances[advice.best] !== 1) return coach.lost;
  const best = advice.bestMove ?? advice.best;
  const way = best === 'declare' || best === 'playOn' ? coach[best] : coach.lay;
  return blunder.value.length > 0 ? `${coach.blunder} ${way}` : way;
}

/** What is wrong with the viewer's tentative tiles, or why the track as it is cannot win. */
function warningIn(match: MatchModel, turnDraft: TurnDraft): string | null {
  const { refusals, guide } = text();
  const problem = match.isMyTurn.value ? turnDraft.problem.value : null;
  if (problem && problem !== 'no_tiles' && problem !== 'loop_open') return refusals[problem];
  if (
    turnDraft.hasStrayTile.value &&
    (turnDraft.tiles.value.length > 0 || !match.table.advice.value)
  )
    return refusals.stray_tile;
  return match.isMyTurn.value && !problem && turnDraft.losesAtOnce.value ? guide.lastTile : null;
}

function stepIn(match: MatchModel, turnDraft: TurnDraft): string | null {
  const { guide } = text();
  const { alone, players, activeSeat } = match.state;
  if (!match.isMyTurn.value)
    return alone ? guide.watchAlone(nameOf(players[activeSeat] as Player)) : null;
  if (alone) return turnDraft.problem.value ? guide.alone : guide.closed;
  return turnDraft.tiles.value.length > 0 ? guide.adjust : guide.place;
}

/** One line under the track: a warning, or else what to do next. */
export function StatusLine({
  match,
  turnDraft,
}: {
  match: MatchModel;
  turnDraft: TurnDraft;
}): VNode {
  const warning = warningIn(match, turnDraft);
  const words =
    warning || (turnDraft.tiles.value.length === 0 && adviceIn(match)) || stepIn(match, turnDraft);
  return (
    <p class="guidance" role="status" data-wrong={warning !== null}>
      {match.mover.value !== null && words && (
        <WithNames text={words} players={match.state.players} />
      )}
    </p>
  );
}
