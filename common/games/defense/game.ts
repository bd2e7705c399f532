import type { Game } from '../../rules.ts';
import { defenseFormats } from './formats.ts';
import { defenseKeeper } from './keeper.ts';
import { defenseRules } from './rules.ts';
import type { Defense } from './types.ts';

export const defense: Game<Defense> = {
  rules: defenseRules,
  formats: defenseFormats,
  keeper: defenseKeeper,
};
