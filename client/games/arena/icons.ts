import sanctuary from 'game-icons/angel-wings';
import arrowRain from 'game-icons/arrow-cluster';
import cleave from 'game-icons/battle-axe';
import tide from 'game-icons/big-wave';
import rend from 'game-icons/bleeding-wound';
import bow from 'game-icons/bow-arrow';
import plate from 'game-icons/breastplate';
import ironWall from 'game-icons/brick-wall';
import sword from 'game-icons/broadsword';
import aimedShot from 'game-icons/bullseye';
import poisonArrow from 'game-icons/chemical-arrow';
import attack from 'game-icons/crossed-swords';
import curse from 'game-icons/cursed-star';
import sidestep from 'game-icons/dodging';
import doubleShot from 'game-icons/double-shot';
import ember from 'game-icons/flame';
import pinningShot from 'game-icons/foot-trip';
import heavyBlow from 'game-icons/hammer-drop';
import mend from 'game-icons/healing';
import secondWind from 'game-icons/heart-plus';
import herbs from 'game-icons/herbs-bundle';
import smite from 'game-icons/holy-symbol';
import stars from 'game-icons/knocked-out-stars';
import leather from 'game-icons/leather-armor';
import drain from 'game-icons/life-tap';
import ward from 'game-icons/magic-shield';
import highland from 'game-icons/mountains';
import dagger from 'game-icons/plain-dagger';
import bottle from 'game-icons/poison-bottle';
import robe from 'game-icons/robe';
import judgement from 'game-icons/scales';
import brace from 'game-icons/shield';
import shieldBash from 'game-icons/shield-bash';
import viper from 'game-icons/snake-bite';
import radiance from 'game-icons/sun-radiations';
import whirlwind from 'game-icons/sword-spin';
import coins from 'game-icons/two-coins';
import staff from 'game-icons/wizard-staff';
import type { Effect } from '../../../common/games/arena/types.ts';

export const SKILL_ICONS: Record<string, string> = {
  attack,
  heavyBlow,
  brace,
  shieldBash,
  rend,
  cleave,
  secondWind,
  whirlwind,
  ironWall,
  aimedShot,
  poisonArrow,
  doubleShot,
  sidestep,
  pinningShot,
  herbs,
  arrowRain,
  viper,
  smite,
  mend,
  ward,
  curse,
  radiance,
  drain,
  judgement,
  sanctuary,
};

export const ITEM_ICONS = { sword, bow, staff, dagger, plate, leather, robe };
export const NATION_ICONS = { highland, ember, tide };
export const GOLD = { path: coins, color: '#ffd75e' };

export const EFFECT_LOOKS: Record<Effect['type'], { path: string; color: string }> = {
  damage: { path: attack, color: '#ff9a8a' },
  heal: { path: secondWind, color: '#8fe6a8' },
  guard: { path: brace, color: '#8cc4ff' },
  poison: { path: bottle, color: '#d3a2ff' },
  stun: { path: stars, color: '#ffd75e' },
};
