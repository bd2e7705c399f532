// What the house does at a table: it plays, and it coaches whoever plays against it.
import { Refusal } from '../../common/refusals.ts';
import type { Advice } from '../../common/review.ts';
import type { GameTypes, Move } from '../../common/rules.ts';
import { strengthOf } from '../../common/wire.ts';
import type { ServedGame } from './ServedGame.ts';
import type { Table } from './Table.ts';

export function houseMove(
  { rules, match }: Table,
  { bots }: ServedGame,
  seat: number,
): Move<GameTypes> {
  const player = match?.players[seat];
  const state = match?.step.state;
  const move =
    player &&
    state &&
    bots[strengthOf(player)].move(rules.view(state), seat, rules.secret(state, seat));
  if (!move) throw new Error('The house has no move on its own turn.');
  return move;
}

export function coach(
  table: Table,
  { judge }: ServedGame,
  playerId: string,
): Advice & { step: number } {
  const { rules, match } = table;
  const seat = table.seatOf(playerId);
  if (seat < 0) throw new Refusal('not_seated');
  if (!match || table.phase !== 'playing') throw new Refusal('not_playing');
  if (!judge || table.remotePlayers.length > 1) throw new Refusal('no_coach');
  // Advice for the other seat would give its secret away.
  if (rules.clock(match.step.state)?.seat !== seat) throw new Refusal('not_your_turn');
  return { step: match.step.number, ...judge.advise(match.step.state) };
}
