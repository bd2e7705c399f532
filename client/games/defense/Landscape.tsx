import type { VNode } from 'preact';
import { FIELD, houseOf, isNearPath, PATH_WIDTH } from '../../../common/games/defense/field.ts';
import type { Point } from '../../../common/games/defense/types.ts';
import { Random, streamKey } from '../../../common/random.ts';

/** The wood reaches this far past the field, to fill any screen. */
const WOOD = 420;
const TREE_PITCH = 62;
const GRASS_TUFTS = ['tuft', 'tuft', 'tuft', 'daisy', 'poppy', 'pebble'];

interface Decoration extends Point {
  name: string;
  size: number;
}

/** Only what lies flat grows on the field, so that nothing looks as if it were in a tower's way. */
function plant(path: Point[]): {
  patches: Decoration[];
  sprigs: Decoration[];
  trees: Decoration[];
} {
  const random = new Random(streamKey('', [JSON.stringify(path)]));
  const scatter = (count: number, names: string[]): Decoration[] =>
    Array.from({ length: count }, () => ({
      name: random.pick(names),
      x: random.below(FIELD.width),
      y: random.below(FIELD.height),
      size: 0.7 + random.below(60) / 100,
    }));
  const [first = { x: 0, y: 0 }] = path;
  const road = [{ x: -2 * WOOD, y: first.y }, ...path];
  const trees: Decoration[] = [];
  for (let y = -WOOD; y < FIELD.height + WOOD; y += TREE_PITCH) {
    for (let x = -WOOD; x < FIELD.width + WOOD; x += TREE_PITCH) {
      const at = { x: x + random.below(40), y: y + random.below(40) };
      const outside = Math.max(-at.x, -at.y, at.x - FIELD.width, at.y - FIELD.height);
      if (outside > 14 && !isNearPath(road, at, PATH_WIDTH + 6))
        trees.push({
          ...at,
          name: random.pick(['oak', 'oak', 'pine']),
          size: 0.9 + random.below(40) / 100,
        });
    }
  }
  const sprigs = scatter(190, GRASS_TUFTS).filter(
    (at) => !isNearPath(path, at, PATH_WIDTH / 2 + 12),
  );
  return { patches: scatter(26, ['light', 'dark']), sprigs, trees };
}

function Shapes(): VNode {
  return (
    <defs>
      <radialGradient id="sun">
        <stop stop-color="#a9cf6a" stop-opacity=".42" />
        <stop offset="1" stop-color="#a9cf6a" stop-opacity="0" />
      </radialGradient>
      <radialGradient id="shadow">
        <stop stop-color="#1d4d2c" stop-opacity=".4" />
        <stop offset="1" stop-color="#1d4d2c" stop-opacity="0" />
      </radialGradient>
      <circle id="light" r="150" fill="url(#sun)" />
      <circle id="dark" r="150" fill="url(#shadow)" />
      <path
        id="tuft"
        d="M-7 4-9-6M-2 4-2-9M3 4 6-7"
        stroke="#2f6b38"
        stroke-width="2.5"
        stroke-linecap="round"
      />
      <circle
        id="daisy"
        r="3.5"
        fill="#f0c648"
        stroke="#f6f1df"
        stroke-width="4"
        stroke-dasharray="2.6 1.8"
      />
      <circle id="poppy" r="3" fill="#3a2020" stroke="#e0684f" stroke-width="3.5" />
      <ellipse id="pebble" rx="7" ry="4.5" fill="#9aa392" stroke="#4a6148" stroke-width="1.5" />
      <g id="oak">
        <circle cx="5" cy="9" r="42" fill="#06180f" opacity=".45" />
        <circle r="39" fill="#1f5233" />
        <circle cx="-7" cy="-8" r="27" fill="#2b6a3e" />
        <circle cx="-12" cy="-14" r="13" fill="#3b8049" />
      </g>
      <g id="pine">
        <ellipse cx="5" cy="26" rx="36" ry="16" fill="#06180f" opacity=".45" />
        <path d="M0-54 22-18H13L30 8H20L37 32H-37L-20 8H-30L-13-18H-22z" fill="#17452f" />
        <path d="M0-54V32H-37L-20 8H-30L-13-18H-22z" fill="#23603d" />
      </g>
    </defs>
  );
}

/** The background never moves, so the browser draws it once and the scene draws over it. */
export function Landscape({ path, isUpright }: { path: Point[]; isUpright: boolean }): VNode {
  const turned = <T extends Point>(at: T): T => (isUpright ? { ...at, x: at.y, y: at.x } : at);
  const size = turned({ x: FIELD.width, y: FIELD.height });
  const { patches, sprigs, trees } = plant(path);
  const corners = [{ x: -WOOD, y: path[0]?.y ?? 0 }, ...path].map(turned);
  const road = `M${corners.map(({ x, y }) => `${x} ${y}`).join('L')}`;
  const yard = turned(houseOf(path));
  const place = (things: Decoration[]): VNode[] =>
    things
      .map(turned)
      .sort((one, other) => one.y - other.y)
      .map(({ name, x, y, size: scale }, index) => (
        <use key={index} href={`#${name}`} transform={`translate(${x} ${y}) scale(${scale})`} />
      ));

  return (
    <svg class="landscape" viewBox={`0 0 ${size.x} ${size.y}`} aria-hidden="true">
      <Shapes />
      <rect x="-30" y="-30" width={size.x + 60} height={size.y + 60} rx="50" fill="#4c8a47" />
      {place(patches)}
      <g fill="none" stroke-linejoin="round">
        <path d={road} stroke="#39682f" stroke-width={PATH_WIDTH + 12} />
        <path d={road} stroke="#8d6f42" stroke-width={PATH_WIDTH + 2} />
        <circle cx={yard.x} cy={yard.y} r="68" fill="#bb9a62" stroke="#8d6f42" stroke-width="4" />
        <path d={road} stroke="#bb9a62" stroke-width={PATH_WIDTH - 6} />
        <path d={road} stroke="#cbad76" stroke-width={PATH_WIDTH - 28} />
        <path
          d={road}
          stroke="#a5854f"
          stroke-width="5"
          stroke-dasharray="1 37 5 58 2 21"
          stroke-linecap="round"
        />
      </g>
      {place(sprigs)}
      {place(trees)}
    </svg>
  );
}
