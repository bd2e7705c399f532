import type { Bot, Rules } from '../rules.ts';
import { rouletteBot } from './roulette/bot.ts';
import { rouletteRules } from './roulette/rules.ts';

export interface Game {
  rules: Rules;
  bot: Bot;
}

export const GAMES = {
  roulette: { rules: rouletteRules, bot: rouletteBot },
} satisfies Record<string, Game>;

export type GameName = keyof typeof GAMES;

export const GAME_NAMES = Object.keys(GAMES) as GameName[];
