import { expect, test } from 'vitest';
import { buy, equip, learn, sell, setLoadout, unequip } from './actions.ts';
import { ITEMS, SKILL_OFFERS } from './catalog.ts';
import { freshCharacter, itemOf, openOffer, prizesAt, statsOf, withXp } from './character.ts';

const rich = { ...freshCharacter('warrior', 'tide'), gold: 100 };

function refusalOf(work) {
  try {
    work();
  } catch (error) {
    return error.reason.code;
  }
}

test('gear counts while it is worn, and selling it takes it off for half its price', () => {
  const { price, stats } = itemOf('sword1');
  const bought = buy(rich, 'sword1');
  const armed = equip(bought, 'sword1');
  const atkOf = (character) => statsOf(character).atk - statsOf(rich).atk;
  expect([bought, armed, unequip(armed, 'weapon')].map(atkOf)).toEqual([0, stats.atk, 0]);
  expect(sell(armed, 'sword1')).toEqual({ ...rich, gold: 100 - price / 2 });
});

test('the shop says why it does not sell', () => {
  const armed = buy(rich, 'sword1');
  const reasons = ['sword1', 'bow1', 'sword2', 'plate1', 'wand'].map((id) =>
    refusalOf(() => buy(armed, id)),
  );
  expect(reasons).toEqual([
    'already_owned',
    'wrong_job',
    'level_too_low',
    'no_gold',
    'no_such_item',
  ]);
  expect([sell, equip].map((deal) => refusalOf(() => deal(rich, 'sword1')))).toEqual([
    'not_owned',
    'not_owned',
  ]);
});

test('even two losses for small stakes pay for a first item', () => {
  const gold = freshCharacter('cleric', 'tide').gold + 2 * prizesAt(1, false).loss.gold;
  expect(ITEMS.filter(({ level, job, price }) => level === 1 && !job && price <= gold)).not.toEqual(
    [],
  );
});

test('experience carries over, and stops at level 15', () => {
  expect(withXp({ level: 1, xp: 90 }, 140)).toEqual({ level: 3, xp: 10 });
  expect(withXp({ level: 14, xp: 0 }, 5000)).toEqual({ level: 15, xp: 0 });
});

test('each offer is chosen from once and in order, and a duel takes four skills', () => {
  const [, second, third] = SKILL_OFFERS.warrior.map(({ skills }) => skills.map(({ id }) => id));
  expect(refusalOf(() => learn(rich, second[0]))).toBe('not_offered');
  let veteran = { ...rich, level: 15 };
  expect(refusalOf(() => learn(veteran, third[0]))).toBe('not_offered');
  while (openOffer(veteran).length > 0) veteran = learn(veteran, openOffer(veteran)[0].id);
  expect(refusalOf(() => learn(veteran, second[1]))).toBe('not_offered');

  const { skills, loadout } = veteran;
  expect([skills.length, loadout]).toEqual([5, skills.slice(0, 4)]);
  const tried = [skills, [second[1]], [skills[0], skills[0]], skills.slice(1)];
  expect(tried.map((one) => refusalOf(() => setLoadout(veteran, one)))).toEqual([
    ...Array(3).fill('bad_loadout'),
    undefined,
  ]);
});
