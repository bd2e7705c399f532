// The house is the server's built-in bot. This file represents it as a player.
import { type Player, STRENGTHS, type Strength } from './wire.ts';

const HOUSE_ID_PREFIX = 'house-';

/** The house's id ends in its strength, so that records and history say whom a player met. */
export function strengthOf({ id }: { id: string }): Strength {
  return STRENGTHS.find((strength) => id.endsWith(strength)) ?? 'sensible';
}

export const HOUSE_NAME = 'The House';

/** Where the house can hold several seats, its name has the seat's number. */
export function housePlayer(seat: number, strength: Strength = 'sensible', seats = 2): Player {
  return {
    id: `${HOUSE_ID_PREFIX}${seat}-${strength}`,
    name: seats > 2 ? `${HOUSE_NAME} ${seat + 1}` : HOUSE_NAME,
    bot: true,
    avatar: 'house',
    account: false,
  };
}

export function isHouse(player: { id: string }): boolean {
  return player.id.startsWith(HOUSE_ID_PREFIX);
}

/** The English names of the characters that the house plays on a ladder, from its first step up. */
export const CHARACTER_NAMES = {
  goose: 'The Goose',
  mouse: 'The Mouse',
  boar: 'The Boar',
  rooster: 'The Rooster',
  cat: 'The Cat',
  squirrel: 'The Squirrel',
  vulture: 'The Vulture',
  cobra: 'The Cobra',
  raccoon: 'The Raccoon',
  sphinx: 'The Sphinx',
};

export type Character = keyof typeof CHARACTER_NAMES;

export const CHARACTERS = Object.keys(CHARACTER_NAMES) as Character[];

/** Steps are numbered from 1. */
export function ladderCharacter(step: number): Character | undefined {
  return CHARACTERS[step - 1];
}

export function ladderStepOf(character: Character): number {
  return CHARACTERS.indexOf(character) + 1;
}

/** A character's id ends in its name, in place of a strength. */
export function characterOf(player: { id: string }): Character | undefined {
  return isHouse(player) ? CHARACTERS.find((name) => player.id.endsWith(`-${name}`)) : undefined;
}

export function characterPlayer(seat: number, character: Character): Player {
  return {
    ...housePlayer(seat),
    id: `${HOUSE_ID_PREFIX}${seat}-${character}`,
    name: CHARACTER_NAMES[character],
    avatar: `house-${character}`,
  };
}

/** The house as a player, from an id that a match has kept. */
export function houseWithId(id: string): Player {
  const character = characterOf({ id });
  return { ...(character ? characterPlayer(0, character) : housePlayer(0)), id };
}
