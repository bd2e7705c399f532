import type { Texture } from 'pixi.js';
import { TOSS_MS } from '../../common/pace.ts';
import type { Player } from '../../common/wire.ts';
import { nameOf } from '../strings.ts';
import { text } from '../table/strings.ts';
import { lookOf } from '../ui/avatars.ts';
import coinArt from './art/coin.svg?raw';
import { centreOf } from './Piece.ts';
import type { SceneTools } from './SceneTools.ts';
import { svgTexture, withIcon } from './textures.ts';
import { TABLE_SOUNDS } from './voices.ts';

const HALF_TURNS = 8;

/** A coin with a player on each face, tossed over an anchor. It lands on the first mover, and flies to them. */
export async function toss(
  tools: SceneTools,
  anchor: string,
  first: number,
  players: Player[],
): Promise<void> {
  const { motion, stage, effects } = tools;
  const faces = await Promise.all(
    players.map((player) => svgTexture(withIcon(coinArt, lookOf(player), 72))),
  );
  const middle = centreOf(stage.anchor(anchor));
  const coin = effects.spawn(faces[first] as Texture, middle);

  let flown = 0;
  const flight = {
    get progress(): number {
      return flown;
    },
    set progress(progress: number) {
      flown = progress;
      const height = Math.sin(progress * Math.PI);
      const halfTurns = (1 - progress) * HALF_TURNS;
      const size = 0.9 + 0.5 * height;
      coin.texture = faces[(first + Math.round(halfTurns)) % 2] as Texture;
      coin.scale.set(size, size * Math.max(0.06, Math.abs(Math.cos(halfTurns * Math.PI))));
      coin.y = middle.y - 90 * height;
    },
  };

  tools.sound(TABLE_SOUNDS.toss);
  await motion.to(flight, { progress: 1, ms: TOSS_MS.flight, ease: 'outSine' });
  tools.sound(TABLE_SOUNDS.coinLands);
  effects.glow(middle, 0xe3b95f, 3);

  const name = nameOf(players[first] as Player);
  const words = first === tools.table.seat.value ? text().youFirst : text().goesFirst(name);
  await tools.callOut(words, 'brass', TOSS_MS.callout);
  await motion.to(coin, {
    ...centreOf(stage.anchor(`face-${first}`)),
    zoom: 0.4,
    alpha: 0,
    ms: TOSS_MS.landing,
    ease: 'inQuad',
  });
  coin.removeFromParent();
  for (const face of faces) face.destroy(true);
}
