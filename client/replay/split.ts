import type { Review, Verdict } from '../../common/review.ts';
import type { Split } from './strings.ts';

const signed = (points: number): string =>
  `${['−', '', '+'][Math.sign(points) + 1]}${Math.abs(points)}`;

/** One seat's outcome in whole points, which still add up after rounding. */
export function splitOf({ graph, players }: Review, seat: number): Omit<Split, 'name' | 'other'> {
  const [own, others] = [seat, 1 - seat].map((at) =>
    Math.round(100 * (players[at] as Verdict).mistakes),
  ) as [number, number];
  const firstSeats = graph.at(-1) ?? 0.5;
  const swing = 100 * (seat === 0 ? firstSeats : 1 - firstSeats) - 50;
  const skill = others - own;
  const luck = swing - skill;

  let verdict: Split['verdict'] = 'unfinished';
  if (swing > 0) verdict = luck > skill ? 'luckyWin' : 'skilledWin';
  if (swing < 0) verdict = luck < skill ? 'unluckyLoss' : 'outplayed';
  return { verdict, luck: signed(luck), own: signed(-own), others: signed(others) };
}
