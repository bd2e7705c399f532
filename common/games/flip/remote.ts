import type { RemoteGame } from '../../remote.ts';
import { FLIP_BOTS } from './bot.ts';
import { SETUP } from './setup.ts';
import type { Flip, FlipSnapshot } from './types.ts';

export const remoteFlip: RemoteGame<Flip> = {
  bot: FLIP_BOTS.sensible,
  viewOf: ({ cards, leftMs, players }: FlipSnapshot) => ({
    cards: [...cards],
    leftMs,
    out: players.map((player) => player.out),
  }),
  race: {
    fastestMs: 25,
    refusals: ['not_playing', 'too_fast'],
    playedMs: ({ leftMs }) => SETUP.roundMs - leftMs,
  },
};
