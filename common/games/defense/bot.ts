import type { Bot } from '../../rules.ts';
import { FIELD, isWithin, lengthOf, obstacleAt, pointAt } from './field.ts';
import { ownRefusal } from './legality.ts';
import type { Defense, PlayerMove, Point, ShownTower, TowerSpec, View } from './types.ts';

const SPOT_PITCH = 40;
const PATH_PITCH = 60;

/** The bot builds this many towers before it upgrades any. */
const towersWanted = (stage: number): number => 4 + Math.floor(stage / 2);

const rankedSpots = new WeakMap<Point[], Map<number, Point[]>>();

/** Every free spot beside an empty path, by how much of the path it reaches. */
function spotsFor(path: Point[], range: number): Point[] {
  const byRange = rankedSpots.get(path) ?? new Map<number, Point[]>();
  rankedSpots.set(path, byRange);
  const known = byRange.get(range);
  if (known) return known;

  const steps = Array.from({ length: lengthOf(path) / PATH_PITCH }, (_, step) =>
    pointAt(path, step * PATH_PITCH),
  );
  const spots: (Point & { reach: number })[] = [];
  for (let x = SPOT_PITCH / 2; x < FIELD.width; x += SPOT_PITCH) {
    for (let y = SPOT_PITCH / 2; y < FIELD.height; y += SPOT_PITCH) {
      const spot = { x, y };
      if (obstacleAt(spot, path, [])) continue;
      spots.push({ x, y, reach: steps.filter((step) => isWithin(spot, step, range)).length });
    }
  }
  byRange.set(
    range,
    spots.sort((one, other) => other.reach - one.reach),
  );
  return spots;
}

export function bestSpot(
  { path, towers }: Pick<View, 'path' | 'towers'>,
  range: number,
): Point | undefined {
  const spot = spotsFor(path, range).find((free) => !obstacleAt(free, path, towers));
  return spot && { x: spot.x, y: spot.y };
}

const isSupport = ({ slowPercent }: TowerSpec): boolean => slowPercent > 0;

/** The kind that the bot has fewest of, the cheaper first. A slowing tower counts double. */
function nextKind({ setup, towers }: View): TowerSpec {
  const share = (spec: TowerSpec): number => {
    const count = towers.filter(({ kind }) => kind === spec.kind).length;
    return isSupport(spec) ? 2 * count + 0.5 : count;
  };
  return setup.squad.toSorted(
    (one, other) => share(one) - share(other) || one.price - other.price,
  )[0] as TowerSpec;
}

/** Slowing towers are upgraded last, because slowing does not grow with the level. */
function nextToUpgrade({ setup, towers }: View): ShownTower | undefined {
  const supports = setup.squad.filter(isSupport).map(({ kind }) => kind);
  const turn = ({ kind, level }: ShownTower): number =>
    level + (supports.includes(kind) ? setup.maxLevel : 0);
  return towers
    .filter(({ level }) => level < setup.maxLevel)
    .sort((one, other) => turn(one) - turn(other))[0];
}

function nextPurchase(view: View, seat: number): PlayerMove | null {
  const tower = view.towers.length >= towersWanted(view.stage) && nextToUpgrade(view);
  if (tower) return { type: 'upgrade', seat, tower: tower.id, level: tower.level };
  const { kind, range, price } = nextKind(view);
  const spot = view.gold >= price && bestSpot(view, range);
  return spot ? { type: 'build', seat, kind, ...spot } : null;
}

/** A bot that spends its gold as it comes, and then skips the rest of each break. */
export const defenseBot: Pick<Bot<Defense>, 'move'> = {
  move(view: View, seat: number): PlayerMove | null {
    if (view.paused) return { type: 'resume', seat };
    const purchase = nextPurchase(view, seat);
    if (purchase && !ownRefusal(view, purchase)) return purchase;
    return view.breakTicks > 0 ? { type: 'skipBreak', seat, stage: view.stage } : null;
  },
};
