import owl from 'game-icons/barn-owl';
import bear from 'game-icons/bear-face';
import boar from 'game-icons/boar';
import cat from 'game-icons/cat';
import cobra from 'game-icons/cobra';
import eagle from 'game-icons/eagle-head';
import sphinx from 'game-icons/egyptian-sphinx';
import fox from 'game-icons/fox-head';
import frog from 'game-icons/frog';
import goose from 'game-icons/goose';
import octopus from 'game-icons/octopus';
import rabbit from 'game-icons/rabbit';
import raccoon from 'game-icons/raccoon-head';
import raven from 'game-icons/raven';
import rooster from 'game-icons/rooster';
import mouse from 'game-icons/seated-mouse';
import squirrel from 'game-icons/squirrel';
import stag from 'game-icons/stag-head';
import tiger from 'game-icons/tiger-head';
import topHat from 'game-icons/top-hat';
import vulture from 'game-icons/vulture';
import wolf from 'game-icons/wolf-head';
import type { Animal, Color } from '../../common/avatars.ts';
import type { Character } from '../../common/house.ts';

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

const CHARACTER_LOOKS: Record<`house-${Character}`, Look> = {
  'house-goose': { path: goose, color: TINTS.yellow },
  'house-boar': { path: boar, color: TINTS.slate },
  'house-squirrel': { path: squirrel, color: TINTS.orange },
  'house-rooster': { path: rooster, color: TINTS.pink },
  'house-mouse': { path: mouse, color: TINTS.green },
  'house-raccoon': { path: raccoon, color: TINTS.blue },
  'house-cat': { path: cat, color: TINTS.violet },
  'house-vulture': { path: vulture, color: TINTS.pink },
  'house-cobra': { path: cobra, color: TINTS.green },
  'house-sphinx': { path: sphinx, color: TINTS.yellow },
};

export function lookOf({ avatar }: { avatar: string }): Look {
  if (avatar === 'house') return { path: topHat, color: '#e3b95f' };
  if (Object.hasOwn(CHARACTER_LOOKS, avatar))
    return CHARACTER_LOOKS[avatar as `house-${Character}`];
  const [animal, color] = avatar.split('-') as [Animal, Color];
  return { path: PATHS[animal] ?? owl, color: TINTS[color] ?? TINTS.slate };
}
