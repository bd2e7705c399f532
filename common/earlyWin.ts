// A match that is given up early earns its winner nothing, so that nobody can farm wins off a
// second guest.
import type { ForfeitEvent } from './endings.ts';
import { isBeat, type Step } from './replay.ts';
import type { Played, Rules } from './rules.ts';

/** How many turns of their own a winner must have finished. */
export const TURNS_TO_EARN = 3;

/** By seat, how many turns it has finished. A seat that is left out has finished none. */
export type TurnCounts = Readonly<Record<number, number>>;

/** In a real-time game, each of a player's own moves counts as a turn. */
function turnsEndedBy(rules: Rules, before: Step, played: Played, after: Step): number[] {
  if (isBeat(played))
    return played.moves.flatMap((move) =>
      'seat' in move && move.type !== 'forfeit' ? [move.seat] : [],
    );
  if (rules.kind !== 'turns') return [];
  const [clock, next] = [rules.clock(before.state), rules.clock(after.state)];
  return clock && next && next.turn !== clock.turn ? [clock.seat] : [];
}

/** The counts once `played` has taken a match from one step to the next. */
export function countTurns(
  counts: TurnCounts,
  rules: Rules,
  [before, after]: [Step, Step],
  played: Played,
): TurnCounts {
  let next = counts;
  for (const seat of turnsEndedBy(rules, before, played, after))
    next = { ...next, [seat]: (next[seat] ?? 0) + 1 };
  return next;
}

/** By seat that has forfeited, everyone's turn counts at that moment. */
export type Forfeits = Readonly<Record<number, TurnCounts>>;

export function noteForfeits(earlier: Forfeits, { events }: Step, turns: TurnCounts): Forfeits {
  let forfeits = earlier;
  for (const event of events)
    if (event.type === 'forfeit') forfeits = { ...forfeits, [(event as ForfeitEvent).seat]: turns };
  return forfeits;
}

/** Whether `seat` gave up before `winner` had played enough turns, in a match that may have gone on. */
export function gaveUpEarly(forfeits: Forfeits, seat: number, winner: number): boolean {
  const turns = forfeits[seat];
  return turns !== undefined && (turns[winner] ?? 0) < TURNS_TO_EARN;
}

/** Whether this step ends the match by a forfeit, before its winner has played enough turns for a reward. */
export function isEarlyWin(rules: Rules, { state, events }: Step, turns: TurnCounts): boolean {
  const winners = rules.result(state)?.winners ?? [];
  return (
    winners.some((seat) => (turns[seat] ?? 0) < TURNS_TO_EARN) &&
    events.some(({ type }) => type === 'forfeit')
  );
}
