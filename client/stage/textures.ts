import { CanvasSource, Texture } from 'pixi.js';
import { svgAddress } from '../ui/svgAddress.ts';
import { pageScale } from './pageScale.ts';

/** Pixels for each SVG unit. Much more than the screen shows would need mipmaps, which blur. */
function densityNow(): number {
  const onScreen = Math.min(devicePixelRatio, 2) * pageScale.peek();
  return onScreen > 2 ? 3 : onScreen > 1 ? 2 : 1.5;
}

/** Draws an SVG as a texture whose size is that of its `viewBox`. `css` can hide or move parts. */
export async function svgTexture(svg: string, css = ''): Promise<Texture> {
  const [, , width = 0, height = 0] = (svg.match(/viewBox="([^"]+)"/)?.[1] ?? '')
    .split(' ')
    .map(Number);
  const density = densityNow();
  const canvas = document.createElement('canvas');
  canvas.width = width * density;
  canvas.height = height * density;

  const sized = svg
    .replace('<svg ', `<svg width="${canvas.width}" height="${canvas.height}" `)
    .replace('</svg>', `<style>${css}</style></svg>`);
  const image = new Image();
  image.src = svgAddress(sized);
  await image.decode();
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);

  const source = new CanvasSource({
    resource: canvas,
    resolution: density,
  });
  return new Texture({ source });
}

/** Draws one of the parts that lie on top of each other in an SVG. */
export function svgPart(svg: string, id: string, css = ''): Promise<Texture> {
  const only = `svg > :is(g, path, rect, circle) { visibility: hidden } #${id} { visibility: visible }`;
  return svgTexture(svg, `${only} ${css}`);
}

/** Puts a 512 px game icon in the middle of an SVG that is centred on its origin. */
export function withIcon(svg: string, icon: { path: string; color: string }, size: number): string {
  const place = `translate(${-size / 2} ${-size / 2}) scale(${size / 512})`;
  return svg.replace(
    '</svg>',
    `<path d="${icon.path}" fill="${icon.color}" transform="${place}"/></svg>`,
  );
}

/** Draws every texture of a record. */
export async function allTextures<Name extends string>(
  sources: Record<Name, () => Promise<Texture>>,
): Promise<Record<Name, Texture>> {
  const entries = Object.entries<() => Promise<Texture>>(sources);
  const drawn = entries.map(async ([name, draw]) => [name, await draw()]);
  return Object.fromEntries(await Promise.all(drawn));
}
