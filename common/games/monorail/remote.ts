import type { RemoteGame } from '../../remote.ts';
import { carelessBot } from './bot.ts';
import { Prospects } from './solver/Prospects.ts';
import type { Monorail, MonorailSnapshot } from './types.ts';

/** Bots that only meet each other can keep to the short loops, which costs them next to nothing. */
const LONGEST_LOOP = 10;

export const remoteMonorail: RemoteGame<Monorail> = {
  bot: carelessBot(new Prospects(LONGEST_LOOP)),
  viewOf: ({ tiles, pile, turn, activeSeat, alone, tilesAtDeclaration }: MonorailSnapshot) => ({
    tiles: tiles.map(({ x, y, track }) => ({ x, y, track })),
    pile,
    turn,
    activeSeat,
    alone,
    tilesAtDeclaration,
  }),
};
