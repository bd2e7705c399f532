import acorn from 'game-icons/acorn';
import hearts from 'game-icons/hearts';
import shamrock from 'game-icons/shamrock';
import drop from 'game-icons/water-drop';
import { COLOURS, type Colour } from '../../../common/games/flip/types.ts';

export interface Suit {
  name: Colour;
  /** The symbol, for those who cannot tell the colours apart. */
  path: string;
  color: string;
  /** The colour of the symbol on a card. */
  ink: string;
}

const LOOKS: Record<Colour, Omit<Suit, 'name'>> = {
  brown: { path: acorn, color: '#b97d48', ink: '#3a1f0a' },
  blue: { path: drop, color: '#4d9bf0', ink: '#f2f8ff' },
  pink: { path: hearts, color: '#f7a1c4', ink: '#8d1347' },
  green: { path: shamrock, color: '#8fdc6a', ink: '#12481c' },
};

export function suitOf(seat: number): Suit {
  const name = COLOURS[seat] as Colour;
  return { name, ...LOOKS[name] };
}
