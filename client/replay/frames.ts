import { toWire } from '../../common/fields.ts';
import { gameNamed, rulesOf } from '../../common/games/index.ts';
import { REAL_TIME } from '../../common/limits.ts';
import type { MatchRecord } from '../../common/record/record.ts';
import { replay, type Step, tryBeat } from '../../common/replay.ts';
import type { Rules } from '../../common/rules.ts';
import { layoutOf, type TableSnapshot, type TableValues } from '../../common/tableState.ts';
import type { Player } from '../../common/wire.ts';
import type { Frame } from '../table/Playback.ts';

const SEATED = {
  ready: false,
  connected: true,
  waitMs: 0,
  rating: 0,
  ratingChange: 0,
  badge: null,
};

const TABLE = {
  visibility: 'public',
  hostId: '',
  quick: false,
  party: '',
  series: null,
  gatherMs: 0,
  rated: false,
  earlyWin: false,
  winCounted: false,
  clockFactor: 1,
  clockMs: 0,
  startsInMs: 0,
  stalled: false,
  spectators: 0,
  nextSeedHash: '',
} as const;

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
  const layout = layoutOf(gameNamed(record.game));
  const rules = rulesOf(record);
  const moves = record.steps.flatMap(({ move }) => move ?? []);
  const steps = replay(rules, record, moves).flatMap((step, index, all) => [
    step,
    ...idleBeats(rules, step, all[index + 1]),
  ]);
  return steps.map(({ state, events }, index) => {
    const result = rules.result(state);
    const table: TableValues = {
      ...TABLE,
      phase: result ? 'over' : 'playing',
      options: record.options,
      rulesVersion: record.rulesVersion,
      winners: result?.winners ?? [],
      places: result?.places ?? [],
      ending: result?.ending ?? '',
      matchId: record.id,
      seedHash: record.seedHash,
      step: index + 1,
      events,
      players: players.map((player) => ({ ...player, ...SEATED })),
    };
    const snapshot = toWire(layout.fields, layout.valuesOf(table, rules.view(state)));
    const secrets = players.map((_, seat) => rules.secret?.(state, seat) ?? null);
    const secret = secrets.find(Boolean) ?? null;
    return { state: snapshot as TableSnapshot, events, secret, secrets, at: 0 };
  });
}
