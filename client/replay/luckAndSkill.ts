import type { ForfeitEvent } from '../../common/endings.ts';
import type { Review, Verdict } from '../../common/review.ts';
import type { LuckAndSkill } from './strings.ts';

/** The winner's and the loser's verdict for each cause. Neither a timeout nor a lost link is giving up. */
const FORFEIT_VERDICTS: Record<
  ForfeitEvent['cause'],
  [LuckAndSkill['verdict'], LuckAndSkill['verdict']]
> = {
  surrender: ['wonByForfeit', 'forfeited'],
  left: ['wonByForfeit', 'forfeited'],
  timeout: ['wonOnTime', 'lostOnTime'],
  dropped: ['wonByDrop', 'lostByDrop'],
};

const signed = (points: number): string =>
  `${['−', '', '+'][Math.sign(points) + 1]}${Math.abs(points)}`;

/** One seat's outcome in whole points, which still add up after rounding. */
export function luckAndSkillOf(
  { graph, players, decisions }: Review,
  seat: number,
): Omit<LuckAndSkill, 'name' | 'other'> {
  const forfeit = decisions.find(({ action }) => action === 'forfeit');
  const forfeited = (at: number): number => (forfeit?.seat === at ? forfeit.cost : 0);
  const [own, others] = [seat, 1 - seat].map((at) =>
    Math.round(100 * ((players[at] as Verdict).mistakes - forfeited(at))),
  ) as [number, number];
  const given = Math.round(100 * (forfeited(1 - seat) - forfeited(seat)));
  const firstSeats = graph.at(-1) ?? 0.5;
  const swing = 100 * (seat === 0 ? firstSeats : 1 - firstSeats) - 50;
  const skill = others - own;
  const luck = swing - skill - given;

  let verdict: LuckAndSkill['verdict'] = 'unfinished';
  if (swing > 0) verdict = luck > skill ? 'luckyWin' : 'skilledWin';
  if (swing < 0) verdict = luck < skill ? 'unluckyLoss' : 'outplayed';
  const points = { luck: signed(luck), own: signed(-own), others: signed(others) };
  if (!forfeit) return { verdict, ...points };
  const [won, lost] = FORFEIT_VERDICTS[forfeit.cause ?? 'surrender'];
  return { verdict: swing > 0 ? won : lost, ...points, forfeit: signed(given) };
}
