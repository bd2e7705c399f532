import owl from 'game-icons/barn-owl';
import bear from 'game-icons/bear-face';
import eagle from 'game-icons/eagle-head';
import fox from 'game-icons/fox-head';
import frog from 'game-icons/frog';
import octopus from 'game-icons/octopus';
import rabbit from 'game-icons/rabbit';
import raven from 'game-icons/raven';
import stag from 'game-icons/stag-head';
import tiger from 'game-icons/tiger-head';
import topHat from 'game-icons/top-hat';
import wolf from 'game-icons/wolf-head';
import type { Animal, Color } from '../../common/avatars.ts';

export interface Look {
  path: string;
  color: string;
}

const PATHS: Record<Animal, string> = {
  owl,
  bear,
  eagle,
  fox,
  frog,
  octopus,
  rabbit,
  raven,
  stag,
  tiger,
  wolf,
};

export const TINTS: Record<Color, string> = {
  orange: '#ffa45c',
  slate: '#b7c6ee',
  green: '#8fdcb0',
  pink: '#f4a0c0',
  blue: '#8cd0ff',
  violet: '#d3b0f5',
  yellow: '#f0d98a',
};

export function lookOf({ avatar }: { avatar: string }): Look {
  if (avatar === 'house') return { path: topHat, color: '#e3b95f' };
  const [animal, color] = avatar.split('-') as [Animal, Color];
  return { path: PATHS[animal] ?? owl, color: TINTS[color] ?? TINTS.slate };
}
