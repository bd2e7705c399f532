// A table's public state as JSON text. Most of it stays the same from move to move, and is turned into text once.
import { toPlainJson, type Values } from '../../common/fields.ts';
import type { Game } from '../../common/game.ts';
import type { StateParts } from './PublicState.ts';

/** An object's JSON without its braces, so that several can be joined. */
function members(values: object): string {
  return JSON.stringify(values).slice(1, -1);
}

function joined(...parts: string[]): string {
  return `{${parts.filter(Boolean).join()}}`;
}

const tableTexts = new WeakMap<object, { own: string; seats: string[] }>();
const stateTexts = new WeakMap<StateParts, string>();

function tableText(table: StateParts['table']): { own: string; seats: string[] } {
  const { players, ...own } = table;
  const text = { own: members(own), seats: players.map(members) };
  tableTexts.set(table, text);
  return text;
}

export function stateJson(game: Pick<Game, 'view'>, parts: StateParts): string {
  const known = stateTexts.get(parts);
  if (known) return known;
  const { own, seats } = tableTexts.get(parts.table) ?? tableText(parts.table);
  const view = toPlainJson(game.view, parts.view);
  const perSeatName = Object.keys(view).find((name) => game.view[name]?.kind === 'perSeat') ?? '';
  const ofSeats = view[perSeatName] as Values[] | undefined;
  view[perSeatName] = undefined;
  const players = seats.map((seat, at) => joined(seat, members(ofSeats?.[at] ?? {})));
  const text = joined(
    own,
    members(parts.step),
    members(view),
    members(parts.previews),
    `"players":[${players}]`,
  );
  stateTexts.set(parts, text);
  return text;
}
