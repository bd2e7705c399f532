import { toWire, type Values } from '../../common/fields.ts';
import type { Game } from '../../common/game.ts';
import type { GameTypes, Rules, Transition } from '../../common/rules.ts';
import { layoutOf, type TableSnapshot, type TableValues } from '../../common/tableState.ts';
import type { Player } from '../../common/wire.ts';
import type { Frame } from './Playback.ts';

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

/** A match that is played out in the page, and not at a server's table. */
export interface LocalMatch extends Pick<TableValues, 'matchId' | 'seedHash' | 'options'> {
  game: Pick<Game, 'view' | 'previews'>;
  rules: Rules;
  players: Player[];
}

/** The frame that a table would send for this step, with every seat's secret. */
export function localFrame(
  { game, rules, players, ...match }: LocalMatch,
  { state, events }: Transition<GameTypes>,
  step: number,
  previews: Values = {},
): Frame {
  const layout = layoutOf(game);
  const result = rules.result(state);
  const table: TableValues = {
    ...TABLE,
    ...match,
    phase: result ? 'over' : 'playing',
    rulesVersion: rules.version,
    winners: result?.winners ?? [],
    places: result?.places ?? [],
    ending: result?.ending ?? '',
    step,
    events,
    players: players.map((player) => ({ ...player, ...SEATED })),
  };
  const values = layout.valuesOf(table, rules.view(state), { ...layout.noPreviews, ...previews });
  const secrets = players.map((_, seat) => rules.secret?.(state, seat) ?? null);
  const secret = secrets.find(Boolean) ?? null;
  return { state: toWire(layout.fields, values) as TableSnapshot, events, secret, secrets, at: 0 };
}
