import type { Game } from '../../game.ts';
import { COLLECTION_REFUSALS } from './collection.ts';
import { defenseFormats } from './formats.ts';
import { defenseInventory } from './inventory.ts';
import { DEFENSE_REFUSALS } from './legality.ts';
import { defenseRules, rulesFor } from './rules.ts';
import { type Defense, VIEW } from './types.ts';
import { VERSION_1 } from './versions.ts';

export const defense: Game<Defense> = {
  rules: defenseRules,
  olderVersions: [{ rules: rulesFor(VERSION_1), formats: defenseFormats }],
  view: VIEW,
  ranking: 'score',
  refusals: { ...DEFENSE_REFUSALS, ...COLLECTION_REFUSALS },
  formats: defenseFormats,
  inventory: defenseInventory,
};
