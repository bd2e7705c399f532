import type { RemoteGame } from '../../remote.ts';
import { ARENA_BOTS } from './bot.ts';
import { conditionOf } from './Exchange.ts';
import { type Arena, type ArenaSnapshot, JOBS, NATIONS } from './types.ts';

export const remoteArena: RemoteGame<Arena> = {
  bot: ARENA_BOTS.sensible,
  viewOf: ({ setup, players, turn, activeSeat }: ArenaSnapshot) => ({
    setup: JSON.parse(setup),
    sides: players.map(conditionOf),
    turn,
    activeSeat,
  }),
  preparation: (number) => ({
    action: 'create',
    input: {
      job: JOBS[number % JOBS.length],
      nation: NATIONS[Math.floor(number / JOBS.length) % NATIONS.length],
    },
  }),
};
