import type { Game } from '../rules.ts';
import { roulette } from './roulette/game.ts';

export const GAMES = {
  roulette,
} satisfies Record<string, Game>;

export type GameName = keyof typeof GAMES;

export const GAME_NAMES = Object.keys(GAMES) as GameName[];

export function gameNamed(name: string): Game {
  if (!Object.hasOwn(GAMES, name)) throw new Error(`There is no game named ${name}.`);
  return GAMES[name as GameName];
}
