import type { Game, Rules } from '../rules.ts';
import { arena } from './arena/game.ts';
import { defense } from './defense/game.ts';
import { flip } from './flip/game.ts';
import { monorail } from './monorail/game.ts';
import { roulette } from './roulette/game.ts';

export const GAMES = {
  roulette,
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

/** The rules that a stored match was played under. Any others would replay it wrongly. */
export function rulesOf({ game, rulesVersion }: { game: string; rulesVersion: number }): Rules {
  const { rules } = gameNamed(game);
  if (rules.version !== rulesVersion)
    throw new Error(`There is no version ${rulesVersion} of ${game}.`);
  return rules;
}
