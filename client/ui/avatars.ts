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
import { isHouse } from '../../common/wire.ts';

export interface Look {
  path: string;
  color: string;
}

const ANIMALS = [owl, bear, eagle, fox, frog, octopus, rabbit, raven, stag, tiger, wolf];
const COLORS = ['#ffa45c', '#b7c6ee', '#8fdcb0', '#f4a0c0', '#8cd0ff', '#d3b0f5', '#f0d98a'];

/** The same id always gives the same animal and colour. */
export function lookOf(player: { id: string }): Look {
  if (isHouse(player)) return { path: topHat, color: '#e3b95f' };
  const hash = [...player.id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) >>> 0, 0);
  return {
    path: ANIMALS[hash % ANIMALS.length] as string,
    color: COLORS[hash % COLORS.length] as string,
  };
}
