// What a player can do with their character between duels.
import { Refusal, reasonIn } from '../../refusals.ts';
import { GROWTH, type Item, type Slot } from './catalog.ts';
import { type Character, itemOf, openOffer } from './character.ts';

export const ACTION_REFUSALS = {
  has_character: 'You already have a character.',
  no_such_item: 'There is no such item.',
  already_owned: 'You own that already.',
  wrong_job: 'That is for another job.',
  level_too_low: 'Your level is too low for that.',
  no_gold: 'You do not have enough gold.',
  not_owned: 'You do not own that.',
  not_offered: 'That skill is not on offer now.',
  bad_loadout: `Take up to ${GROWTH.loadoutSize} different skills that you know. If you have that many, leave one out first.`,
} as const;

type ActionRefusal = keyof typeof ACTION_REFUSALS;

export function refuse(code: ActionRefusal): never {
  throw new Refusal(reasonIn(ACTION_REFUSALS, code));
}

export function purchaseRefusal(character: Character, item: Item): ActionRefusal | null {
  if (character.items.includes(item.id)) return 'already_owned';
  if (item.job && item.job !== character.job) return 'wrong_job';
  if (character.level < item.level) return 'level_too_low';
  return character.gold < item.price ? 'no_gold' : null;
}

export function buy(character: Character, id: string): Character {
  const item = itemOf(id) ?? refuse('no_such_item');
  const refusal = purchaseRefusal(character, item);
  if (refusal) refuse(refusal);
  return { ...character, gold: character.gold - item.price, items: [...character.items, id] };
}

function ownItem(character: Character, id: string): Item {
  const item = itemOf(id) ?? refuse('no_such_item');
  return character.items.includes(id) ? item : refuse('not_owned');
}

export const salePrice = ({ price }: Item): number => Math.floor(price / 2);

export function sell(character: Character, id: string): Character {
  const item = ownItem(character, id);
  return {
    ...(character[item.slot] === id ? unequip(character, item.slot) : character),
    gold: character.gold + salePrice(item),
    items: character.items.filter((other) => other !== id),
  };
}

export function equip(character: Character, id: string): Character {
  return { ...character, [ownItem(character, id).slot]: id };
}

export function unequip(character: Character, slot: Slot): Character {
  return { ...character, [slot]: null };
}

/** The new skill joins the loadout if that has room. */
export function learn(character: Character, id: string): Character {
  if (!openOffer(character).some((skill) => skill.id === id)) refuse('not_offered');
  const loadout = [...character.loadout, id].slice(0, GROWTH.loadoutSize);
  return { ...character, skills: [...character.skills, id], loadout };
}

export function setLoadout(character: Character, loadout: string[]): Character {
  const isSound =
    loadout.length <= GROWTH.loadoutSize &&
    loadout.every((id, index) => character.skills.includes(id) && loadout.indexOf(id) === index);
  return isSound ? { ...character, loadout } : refuse('bad_loadout');
}
