// Everything that differs between the versions of the rules. The rest of the code serves them all.
import { TOWERS } from './catalog.ts';
import type { TowerSpec } from './types.ts';

export interface Version {
  number: number;
  /** Whether hits on a slowed monster ignore its armour. */
  slowingBreaksArmour: boolean;
  /** Whether the `start` event names the version, so that a record cannot be relabelled. */
  isNamedAtStart: boolean;
  /** The towers that its runs started with. A stored run has its own copy, in its setup. */
  towers: TowerSpec[];
}

/** Where version 1's towers differed from the catalog's. */
const VERSION_1_NUMBERS: Record<string, Partial<TowerSpec>> = {
  cannon: { damage: 280, splash: 80 },
  frost: { damage: 45 },
  repeater: { damage: 90 },
  storm: { range: 160 },
};

export const VERSION_1: Version = {
  number: 1,
  slowingBreaksArmour: false,
  isNamedAtStart: false,
  towers: TOWERS.map((tower) => ({ ...tower, ...VERSION_1_NUMBERS[tower.kind] })),
};

export const CURRENT_VERSION: Version = {
  number: 2,
  slowingBreaksArmour: true,
  isNamedAtStart: true,
  towers: TOWERS,
};

export const VERSIONS = [VERSION_1, CURRENT_VERSION];
