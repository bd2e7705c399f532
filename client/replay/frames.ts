import { rulesOf } from '../../common/games/index.ts';
import { REAL_TIME } from '../../common/limits.ts';
import type { MatchRecord } from '../../common/record/record.ts';
import { replay, type Step, tryBeat } from '../../common/replay.ts';
import type { Rules } from '../../common/rules.ts';
import type { Player, TableSnapshot } from '../../common/wire.ts';
import type { GameClient } from '../table/GameClient.ts';
import type { Frame } from '../table/Playback.ts';

const SEATED = { ready: false, connected: true, waitMs: 0, rating: 0, ratingChange: 0, badge: '' };

const TABLE = {
  visibility: 'public',
  hostId: '',
  quick: false,
  rated: false,
  earlyWin: false,
  clockFactor: 1,
  clockMs: 0,
  startsInMs: 0,
  stalled: false,
  spectators: 0,
  nextSeedHash: '',
} as const;

/** The beats of a real-time match between two of its steps, in which time passed and no more. */
function idleBeats(rules: Rules, from: Step, to: Step | undefined): Step[] {
  const { realTime } = rules;
  const tickMs = realTime?.tickMs(from.state);
  if (!realTime || !tickMs || !to) return [];
  const ticks = Math.round(REAL_TIME.beatMs / tickMs);
  const beats: Step[] = [];
  for (let step = from; realTime.tickOf(step.state) + ticks < realTime.tickOf(to.state); ) {
    step = { ...tryBeat(rules, step, ticks, []).step, events: [] };
    beats.push(step);
  }
  return beats;
}

/** The frames that a table would have sent, had it let a spectator in on every secret. */
export function framesOf(record: MatchRecord, players: Player[], client: GameClient): Frame[] {
  const rules = rulesOf(record);
  const moves = record.steps.flatMap(({ move }) => move ?? []);
  const steps = replay(rules, record, moves).flatMap((step, index, all) => [
    step,
    ...idleBeats(rules, step, all[index + 1]),
  ]);
  return steps.map(({ state, events }, index) => {
    const { seats, fields } = client.project(rules.view(state));
    const result = rules.result(state);
    const snapshot: TableSnapshot = {
      ...TABLE,
      ...fields,
      phase: result ? 'over' : 'playing',
      winners: result?.winners ?? [],
      ending: result?.ending ?? '',
      matchId: record.id,
      seedHash: record.seedHash,
      step: index + 1,
      events: JSON.stringify(events),
      players: players.map((player, seat) => ({ ...player, ...SEATED, ...seats[seat] })),
    };
    const secret = players.map((_, seat) => rules.secret(state, seat)).find(Boolean) ?? null;
    return { state: snapshot, events, secret, at: 0 };
  });
}
