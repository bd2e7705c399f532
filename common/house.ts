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
