export const ANIMALS = [
  'owl',
  'bear',
  'eagle',
  'fox',
  'frog',
  'octopus',
  'rabbit',
  'raven',
  'stag',
  'tiger',
  'wolf',
] as const;
export const COLORS = ['orange', 'slate', 'green', 'pink', 'blue', 'violet', 'yellow'] as const;

export type Animal = (typeof ANIMALS)[number];
export type Color = (typeof COLORS)[number];

/** The avatars that a player can choose from, such as `fox-orange`. */
export const AVATARS = ANIMALS.flatMap((animal) => COLORS.map((color) => `${animal}-${color}`));
