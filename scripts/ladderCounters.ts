// For each habit on Roulette's ladder, the sensible house with one rule added to exploit it.
import { sensible } from '../common/games/roulette/bot.ts';
import { type Choose, ignoring } from '../common/games/roulette/ladder.ts';
import { liveChanceIn, type Position } from '../common/games/roulette/position.ts';
import { ITEMS, type Item } from '../common/games/roulette/types.ts';
import type { Character } from '../common/house.ts';

function keepingOne(kept: Item, until: (position: Position) => boolean): Choose {
  const isLast = ({ items }: Position): boolean =>
    items.filter((item) => item === kept).length === 1;
  return ignoring([kept], (position) => isLast(position) && !until(position), sensible);
}

const keepsBomb = keepingOne(
  'bomb',
  (position) => position.enemyHp <= 2 && liveChanceIn(position) === 1,
);
const keepsSearch = keepingOne('search', ({ enemyHp }) => enemyHp === 1);

function emptiesHand(position: Position): ReturnType<Choose> {
  const action = sensible(position);
  if (action !== 'fireEnemy') return action;
  if (position.items.includes('search') && !position.peek) return 'search';
  return position.items.includes('bomb') && !position.bombArmed ? 'bomb' : action;
}

export const COUNTERS: Partial<Record<Character, Choose>> = {
  goose: ignoring(ITEMS, ({ items, hp }) => hp > 1 && items.filter(Boolean).length === 1, sensible),
  mouse: keepsBomb,
  boar: ignoring(['bomb'], ({ enemyHp }) => enemyHp === 3, sensible),
  rooster: keepsSearch,
  cat: ignoring(['heal'], ({ hp }) => hp === 2, sensible),
  squirrel: keepsBomb,
  vulture: keepingOne('heal', ({ hp }) => hp === 1),
  cobra: keepsSearch,
  raccoon: emptiesHand,
};
