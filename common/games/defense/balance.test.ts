import { expect, test } from 'vitest';
import {
  botRun,
  COMPANIES,
  compareTowers,
  gemsToComplete,
  idleRun,
  isOutclassed,
  KINDS,
  STARTER_SETUP,
  squadSetup,
  worthsIn,
} from './balance.ts';
import { TOP_RANK } from './collection.ts';
import { CURRENT_VERSION, VERSION_1 } from './versions.ts';

function verdictOf(version, kinds) {
  const tables = Object.values(COMPANIES).map((company) => worthsIn(company, version, 1, kinds));
  return compareTowers(tables)
    .filter(isOutclassed)
    .map(({ tower, rival }) => `${rival} over ${tower}`);
}

test('in version 1, Repeater outclasses Archer and Venom outclasses Frost', () => {
  expect(verdictOf(VERSION_1, ['archer', 'repeater', 'frost', 'venom']).sort()).toEqual([
    'repeater over archer',
    'venom over frost',
  ]);
});

test('in the current version, no tower outclasses another', () => {
  expect(verdictOf(CURRENT_VERSION)).toEqual([]);
});

test('selling duplicates makes a complete collection cheaper', () => {
  expect(gemsToComplete(0, true)).toBeLessThan(gemsToComplete(0, false));
});

test('the catalog meets its balance targets', () => {
  const seeds = Array.from({ length: 16 }, (_, seed) => seed);
  const rotated = (by) => [...KINDS, ...KINDS].slice(by % 8, (by % 8) + 5);
  const starters = seeds.map((seed) => botRun(STARTER_SETUP, seed).state);
  const veterans = seeds.map((seed) => botRun(squadSetup(rotated(seed), TOP_RANK), seed).state);
  expect(seeds.map(idleRun).filter(({ stage, houseHp }) => stage > 1 || houseHp > 0)).toEqual([]);
  expect(starters.filter(({ stage }) => stage >= 5 && stage <= 8).length).toBeGreaterThan(12);
  expect(veterans.filter(({ houseHp }) => houseHp > 0).length).toBeGreaterThan(12);
});
