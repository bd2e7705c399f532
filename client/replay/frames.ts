import { rulesOf } from '../../common/games/index.ts';
import type { MatchRecord } from '../../common/record/record.ts';
import { replay } from '../../common/replay.ts';
import type { Player, TableSnapshot } from '../../common/wire.ts';
import type { GameClient } from '../table/GameClient.ts';
import type { Frame } from '../table/Playback.ts';

const SEATED = { ready: false, connected: true, waitMs: 0, rating: 0, ratingChange: 0 };

const TABLE = {
  visibility: 'public',
  hostId: '',
  quick: false,
  rated: false,
  clockFactor: 1,
  clockMs: 0,
  stalled: false,
  spectators: 0,
  nextSeedHash: '',
} as const;

/** The frames that a table would have sent, had it let a spectator in on every secret. */
export function framesOf(record: MatchRecord, players: Player[], client: GameClient): Frame[] {
  const rules = rulesOf(record);
  const moves = record.steps.flatMap(({ move }) => move ?? []);
  return replay(rules, record, moves).map(({ number, state, events }) => {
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
      step: number,
      events: JSON.stringify(events),
      players: players.map((player, seat) => ({ ...player, ...SEATED, ...seats[seat] })),
    };
    const secret = players.map((_, seat) => rules.secret(state, seat)).find(Boolean) ?? null;
    return { state: snapshot, events, secret, at: 0 };
  });
}
