import { expect, test } from 'vitest';
import { Random } from '../../random.ts';
import { STARTER_SETUP } from './balance.ts';
import { COLLECTION, TOWERS } from './catalog.ts';
import {
  draw,
  freshCollection,
  sellDuplicates,
  setSquad,
  setupFor,
  TOP_RANK,
  transcend,
} from './collection.ts';

const KINDS = TOWERS.map(({ kind }) => kind);

function refusalOf(work) {
  try {
    work();
  } catch (error) {
    return error.reason.code;
  }
}

test('100,000 draws match the published odds', () => {
  const draws = 100_000;
  const random = new Random(new Uint8Array(32));
  let collection = { ...freshCollection(), gems: draws * COLLECTION.drawPrice };
  for (let count = 0; count < draws; count++) collection = draw(collection, random).holdings;

  const drawn = ({ kind, duplicates }) => duplicates + Number(!COLLECTION.starters.includes(kind));
  const chiSquared = collection.towers.reduce((sum, tower) => {
    const expected = (draws * COLLECTION.odds[tower.kind]) / 100;
    return sum + (drawn(tower) - expected) ** 2 / expected;
  }, 0);
  // The 99.9th percentile for seven degrees of freedom.
  expect(chiSquared).toBeLessThan(24.32);
  expect([collection.gems, collection.towers.length, collection.squad.length]).toEqual([0, 8, 5]);
  expect(refusalOf(() => draw(collection, random))).toBe('no_gems');
});

test('transcending uses up duplicates, and the tower is stronger in the next run', () => {
  const towers = [{ kind: 'archer', rank: 0, duplicates: 4 }];
  const twice = transcend(transcend({ gems: 0, squad: ['archer'], towers }, 'archer'), 'archer');
  expect(twice.towers).toEqual([{ kind: 'archer', rank: 2, duplicates: 1 }]);
  expect(setupFor(twice).squad[0].damage).toBe(1.4 * STARTER_SETUP.squad[0].damage);
  const top = { ...twice, towers: [{ kind: 'archer', rank: TOP_RANK, duplicates: 9 }] };
  expect([
    refusalOf(() => transcend(twice, 'archer')),
    refusalOf(() => transcend(top, 'archer')),
    refusalOf(() => transcend(twice, 'mage')),
  ]).toEqual(['no_duplicates', 'max_rank', 'not_owned']);
});

test('a squad is one to five different towers that the player owns', () => {
  const refusals = [[], ['archer', 'archer'], KINDS.slice(0, 6), ['mage'], ['frost']].map((squad) =>
    refusalOf(() => setSquad(freshCollection(), squad)),
  );
  expect(refusals).toEqual(['bad_squad', 'bad_squad', 'bad_squad', 'not_owned', undefined]);
});

test('only a top-rank tower’s duplicates sell, and for less than a draw', () => {
  const owning = (rank, duplicates) => ({
    gems: 7,
    squad: ['archer'],
    towers: [{ kind: 'archer', rank, duplicates }],
  });
  const gems = 7 + 3 * COLLECTION.gemsPerDuplicate;
  expect(sellDuplicates(owning(TOP_RANK, 3), 'archer')).toEqual({ ...owning(TOP_RANK, 0), gems });
  expect([
    refusalOf(() => sellDuplicates(owning(TOP_RANK - 1, 9), 'archer')),
    refusalOf(() => sellDuplicates(owning(TOP_RANK, 0), 'archer')),
    refusalOf(() => sellDuplicates(owning(TOP_RANK, 3), 'mage')),
  ]).toEqual(['not_top_rank', 'no_duplicates', 'not_owned']);
  expect(COLLECTION.gemsPerDuplicate).toBeLessThan(COLLECTION.drawPrice);
});
