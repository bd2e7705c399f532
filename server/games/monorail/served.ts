import { PAUSE_MS } from '../../../common/games/monorail/bot.ts';
import { isSolved } from '../../../common/games/monorail/setup.ts';
import { monorailPuzzles, positionAt } from '../../../common/games/monorail/solver/puzzles.ts';
import type { View } from '../../../common/games/monorail/types.ts';
import type { Strength } from '../../../common/wire.ts';
import { Thread } from '../../base/Thread.ts';
import type { HouseBot, SolverParts } from '../../table/ServedGame.ts';
import type { SolverFunctions } from './solverThread.ts';

const thread = new Thread<SolverFunctions>('server/games/monorail/solverThread.ts');

function botOf(strength: Strength): HouseBot {
  return {
    move: (view: View, seat, _secret, seed) => thread.call('move', strength, view, seat, seed),
    pauseMs: () => PAUSE_MS,
  };
}

export function monorailSolverParts(): SolverParts {
  return {
    bots: { careless: botOf('careless'), sensible: botOf('sensible'), perfect: botOf('perfect') },
    analyst: {
      covers: isSolved,
      judge: async () => (await import('./solver.ts')).judge,
      advise: (state) => thread.call('advise', state),
    },
    puzzles: {
      lines: async () => (await import('./puzzles.json', { with: { type: 'json' } })).default,
      positionAt,
      solver: async () => monorailPuzzles((await import('./solver.ts')).solver),
    },
  };
}
