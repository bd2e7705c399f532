import { rouletteRules as rules } from '../../../../common/games/roulette/rules.ts';
import type { PlayerMove, Roulette } from '../../../../common/games/roulette/types.ts';
import { Random } from '../../../../common/random.ts';
import type { Transition } from '../../../../common/rules.ts';
import { boardgameIo, type Shown } from './library.ts';

type Duel = Transition<Roulette> & { step: number };

interface Context {
  G: Duel;
  playerID: string;
  random: { Die(sides: number): number };
  events: { endTurn(options: { next: string }): void };
}

/** Draws from boardgame.io's own random plugin. */
class Dice extends Random {
  constructor(private readonly plugin: Context['random']) {
    super(new Uint8Array());
  }

  override below(count: number): number {
    return this.plugin.Die(count) - 1;
  }
}

function advance({ G, playerID, events }: Context, after: Transition<Roulette>): Duel {
  const next = String(after.state.activeSeat);
  if (next !== playerID) events.endTurn({ next });
  return { ...after, step: G.step + 1 };
}

function play(context: Context, wanted: PlayerMove): Duel | string {
  const { G, playerID, random } = context;
  const move = { ...wanted, seat: Number(playerID) };
  if (rules.refusal(G.state, move)) return boardgameIo('core').INVALID_MOVE;
  return advance(context, rules.apply(G.state, move, new Dice(random)));
}

/** A move, which spares boardgame.io the new match and sockets of its own "play again". */
function rematch(context: Context): Duel {
  return advance(context, rules.start(rules.setup, new Dice(context.random)));
}

export const game = {
  name: 'duel',
  disableUndo: true,
  setup: ({ random }: Context): Duel => ({
    ...rules.start(rules.setup, new Dice(random)),
    step: 0,
  }),
  // Moves that read a secret run on the server only.
  moves: { play: { move: play, client: false }, rematch: { move: rematch, client: false } },
  playerView: ({ G, playerID }: Context): Shown & Pick<Duel, 'events'> => ({
    step: G.step,
    events: G.events,
    playing: G.step > 0 && !rules.result(G.state),
    view: rules.view(G.state),
    peek: rules.secret(G.state, Number(playerID)),
  }),
};
