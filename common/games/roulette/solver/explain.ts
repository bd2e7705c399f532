// Says why one action is better than another, in facts that the solver and the rules give.
import { ROUNDS, type Round } from '../../../cylinder.ts';
import { naturalBest } from '../bot.ts';
import { type Action, liveChanceIn, type Position } from '../position.ts';
import type { Point, Why } from '../puzzle.ts';
import { SETUP } from '../setup.ts';
import type { Item } from '../types.ts';
import type { Solver } from './Solver.ts';

/** The rest of a turn, up to and with its shot. */
interface Turn {
  used: Item[];
  shot: Action;
  hp: number;
  enemyHp: number;
  keepsTurn: boolean;
  chance: number;
}

function afterItem(position: Position, item: Item, round: Round): Position {
  const { items, hp, peek, bombArmed } = position;
  return {
    ...position,
    items: items.with(items.indexOf(item), ''),
    hp: item === 'heal' ? hp + 1 : hp,
    peek: item === 'search' ? round : peek,
    bombArmed: bombArmed || item === 'bomb',
  };
}

/** The player starts with `action` and goes on at best. They learn `round` only by a Search. */
function turnOf(solver: Solver, position: Position, action: Action, round: Round): Turn {
  if (action !== 'fireSelf' && action !== 'fireEnemy') {
    const next = afterItem(position, action, round);
    const rest = turnOf(solver, next, naturalBest(next, solver.chances(next)), round);
    return { ...rest, used: [action, ...rest.used] };
  }
  const power = position.bombArmed ? SETUP.bombDamage : 1;
  const damage = round === 'live' ? power : 0;
  const [own, enemys] = action === 'fireSelf' ? [damage, 0] : [0, damage];
  return {
    used: [],
    shot: action,
    hp: Math.max(0, position.hp - own),
    enemyHp: Math.max(0, position.enemyHp - enemys),
    keepsTurn: action === 'fireSelf' && round === 'blank',
    chance: solver.chances({ ...position, peek: round })[action] as number,
  };
}

function usedMoreIn(one: Turn, other: Turn): Item | undefined {
  const count = ({ used }: Turn, item: Item): number => used.filter((own) => own === item).length;
  return one.used.find((item) => count(one, item) > count(other, item));
}

/** The first difference, in the order of how much each usually weighs. */
function pointOf(best: Turn, rival: Turn): Point {
  const [saved, spent] = [usedMoreIn(rival, best), usedMoreIn(best, rival)];
  if (best.enemyHp === 0) return { type: 'winsAtOnce' };
  if (rival.hp === 0) return { type: 'survives' };
  if (best.keepsTurn && !rival.keepsTurn) return { type: 'keepsTurn' };
  if (best.enemyHp < rival.enemyHp)
    return { type: 'hitsHarder', hearts: best.enemyHp, rivalHearts: rival.enemyHp };
  // A rival that spends an item could pass the turn too, so the item is what it lacks.
  if (saved) return { type: 'savesItem', item: saved };
  if (rival.keepsTurn && !best.keepsTurn) return { type: 'passesTurn' };
  if (best.hp > rival.hp) return { type: 'moreHearts', hearts: best.hp, rivalHearts: rival.hp };
  return spent ? { type: 'freesSlot', item: spent } : { type: 'takesHit' };
}

export function explain(solver: Solver, position: Position, best: Action, rival: Action): Why {
  const liveChance = liveChanceIn(position);
  const cases = ROUNDS.flatMap((round) => {
    const likelihood = round === 'live' ? liveChance : 1 - liveChance;
    if (likelihood === 0) return [];
    const own = turnOf(solver, position, best, round);
    const other = turnOf(solver, position, rival, round);
    return { round, own, other, gain: likelihood * (own.chance - other.chance) };
  });
  const { round, own, other } = cases.reduce((one, next) => (next.gain > one.gain ? next : one));
  return {
    rival,
    round,
    line: [...own.used, own.shot],
    rivalLine: [...other.used, other.shot],
    point: pointOf(own, other),
    chance: own.chance,
    rivalChance: other.chance,
  };
}
