import type { Game } from '../game.ts';
import { rulesIn } from '../game.ts';
import type { Rules } from '../rules.ts';
import { arena } from './arena/game.ts';
import { defense } from './defense/game.ts';
import { flip } from './flip/game.ts';
import { monorail } from './monorail/game.ts';
import { roulette } from './roulette/game.ts';
import { standoff } from './standoff/game.ts';

export const GAMES = {
  roulette,
  standoff,
  flip,
  monorail,
  defense,
  arena,
} satisfies Record<string, Game>;

export type GameName = keyof typeof GAMES;

export const GAME_NAMES = Object.keys(GAMES) as GameName[];

export function gameNamed(name: string): Game {
  if (!Object.hasOwn(GAMES, name)) throw new Error(`There is no game named ${name}.`);
  return GAMES[name as GameName];
}

export function rulesOf(match: { game: string; rulesVersion: number }): Rules {
  return rulesIn(gameNamed(match.game), match.rulesVersion);
}
