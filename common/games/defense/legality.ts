import { type Reason, reasonFor, reasonIn } from '../../refusals.ts';
import type { Move } from '../../rules.ts';
import { obstacleAt } from './field.ts';
import { specOf, statsOf, upgradeCost } from './towers.ts';
import type { Defense, PlayerMove, State, View } from './types.ts';

export const DEFENSE_REFUSALS = {
  not_in_squad: 'That tower is not in this run’s squad.',
  off_field: 'That is too near the edge.',
  on_path: 'Nothing can stand on the path.',
  on_house: 'That is too near the house.',
  on_tower: 'Another tower is in the way.',
  too_many_towers: 'The field has no room for another tower.',
  no_gold: 'You do not have enough gold.',
  no_such_tower: 'That tower is gone.',
  max_level: 'That tower is at its highest level.',
  stale_level: 'That tower has been upgraded already.',
  no_break: 'That stage has started already.',
  too_many_moves: 'This run has had all the moves that one can have.',
} as const;

export type DefenseRefusal = keyof typeof DEFENSE_REFUSALS;

type Position = Omit<View, 'monsters'>;

/** Reads only what is public, so that a page can say why before it asks. */
export function ownRefusal(view: Position, move: PlayerMove): DefenseRefusal | null {
  const { setup, towers, gold } = view;
  if (move.type === 'build') {
    const spec = specOf(setup, move.kind);
    if (!spec) return 'not_in_squad';
    if (towers.length >= setup.maxTowers) return 'too_many_towers';
    return obstacleAt(move, view.path, towers) ?? (gold < spec.price ? 'no_gold' : null);
  }
  if (move.type === 'skipBreak')
    return view.breakTicks > 0 && move.stage === view.stage ? null : 'no_break';
  if (move.type !== 'upgrade' && move.type !== 'sell') return null;
  const tower = towers.find(({ id }) => id === move.tower);
  if (!tower) return 'no_such_tower';
  if (move.type === 'sell') return null;
  if (tower.level >= setup.maxLevel) return 'max_level';
  if (move.level !== tower.level) return 'stale_level';
  return gold < upgradeCost(statsOf(setup, tower)) ? 'no_gold' : null;
}

export function refusal(state: State, move: Move<Defense>): Reason | null {
  if (state.result) return reasonFor('not_playing');
  if (move.type === 'timeout') return reasonFor('not_your_turn');
  if (move.type === 'forfeit' || move.type === 'abandon') return null;
  // Past the limit the table can still pause for a player who has gone, and they can go on.
  const { moves, paused, setup } = state;
  const mostMoves = move.type === 'resume' ? 2 * setup.maxMoves : setup.maxMoves;
  const isSpent = moves >= mostMoves && (move.type !== 'pause' || paused);
  const code = isSpent ? 'too_many_moves' : ownRefusal(state, move);
  return code && reasonIn(DEFENSE_REFUSALS, code);
}
