// The duel as every peer plays it: the same rules and the same bot as on Chambers.
import { randomBytes } from 'node:crypto';
import { sensibleBot } from '../../../common/games/roulette/bot.ts';
import { rouletteRules } from '../../../common/games/roulette/rules.ts';
import type { Peek, PlayerMove, Roulette, View } from '../../../common/games/roulette/types.ts';
import { firstStep, type Step } from '../../../common/replay.ts';

export function newMatch(): Step<Roulette> {
  const seed = randomBytes(32).toString('hex');
  return firstStep(rouletteRules, { setup: rouletteRules.setup, seed, nonces: [] });
}

export function nextMove(view: View, peek: Peek | null): PlayerMove {
  const current = peek?.turn === view.turn && view.searched ? peek : null;
  return sensibleBot.move(view, view.activeSeat, current) as PlayerMove;
}
