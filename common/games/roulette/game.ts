import type { Game } from '../../rules.ts';
import { rouletteFormats } from './formats.ts';
import { ROULETTE_REFUSALS } from './legality.ts';
import { rouletteRules } from './rules.ts';
import type { Roulette } from './types.ts';

export const roulette: Game<Roulette> = {
  rules: rouletteRules,
  refusals: ROULETTE_REFUSALS,
  formats: rouletteFormats,
};
