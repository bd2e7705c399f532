import { gameNamed, rulesOf } from '../../common/games/index.ts';
import { REAL_TIME } from '../../common/limits.ts';
import type { MatchRecord } from '../../common/record/record.ts';
import { replay, type Step, tryBeat } from '../../common/replay.ts';
import type { Rules } from '../../common/rules.ts';
import type { Player } from '../../common/wire.ts';
import { localFrame } from '../table/localFrame.ts';
import type { Frame } from '../table/Playback.ts';

/** The beats of a real-time match between two of its steps, in which time passed and no more. */
function idleBeats(rules: Rules, from: Step, to: Step | undefined): Step[] {
  if (rules.kind !== 'realTime' || !to) return [];
  const tickMs = rules.tickMs(from.state);
  if (!tickMs) return [];
  const ticks = Math.round(REAL_TIME.beatMs / tickMs);
  const beats: Step[] = [];
  for (let step = from; rules.tickOf(step.state) + ticks < rules.tickOf(to.state); ) {
    step = { ...tryBeat(rules, step, ticks, []).step, events: [] };
    beats.push(step);
  }
  return beats;
}

/** The frames that a table would have sent, to a spectator who sees every secret. */
export function framesOf(record: MatchRecord, players: Player[]): Frame[] {
  const rules = rulesOf(record);
  const moves = record.steps.flatMap(({ move }) => move ?? []);
  const steps = replay(rules, record, moves).flatMap((step, index, all) => [
    step,
    ...idleBeats(rules, step, all[index + 1]),
  ]);
  const { id: matchId, seedHash, options } = record;
  const match = { game: gameNamed(record.game), rules, players, matchId, seedHash, options };
  return steps.map((step, index) => localFrame(match, step, index + 1));
}
