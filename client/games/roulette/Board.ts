import type { Round } from '../../../common/cylinder.ts';
import { targetSeat } from '../../../common/games/roulette/seats.ts';
import { HEARTS } from '../../../common/games/roulette/setup.ts';
import type { Aim, RouletteSnapshot } from '../../../common/games/roulette/types.ts';
import { atSeat } from '../../../common/turns.ts';
import { Hearts } from '../../revolver/Hearts.ts';
import { AT_REST } from '../../revolver/Revolver.ts';
import { RevolverBoard } from '../../revolver/RevolverBoard.ts';
import type { SceneTools } from '../../stage/SceneTools.ts';
import type { Art } from './art.ts';
import type { Cues } from './Cues.ts';
import { Rack } from './Rack.ts';
import { Rounds } from './Rounds.ts';

/** All the objects on the table's surface. The files in `acts/` animate them. */
export class Board extends RevolverBoard<Art> {
  readonly rounds: Rounds;
  readonly sides: { hearts: Hearts; rack: Rack }[];

  constructor(
    tools: SceneTools,
    art: Art,
    readonly cues: Cues,
  ) {
    super(tools, art, cues.isDim);
    const { stage, motion } = tools;
    this.rounds = new Rounds(art, motion);
    this.sides = [0, 1].map(() => ({
      hearts: new Hearts(art, motion, HEARTS.max),
      rack: new Rack(art),
    }));
    const sides = this.sides.flatMap(({ hearts, rack }) => [rack, hearts]);
    stage.root.addChild(this.cylinder, this.rounds, ...sides, this.revolver, this.effects);
  }

  layout(maxHp: number): void {
    const { stage } = this;
    this.revolver.layout(stage.anchor('gun'));
    this.cylinder.layout(stage.anchor('cylinder'));
    this.rounds.layout(stage.anchor('rounds'));
    this.sides.forEach(({ hearts, rack }, seat) => {
      hearts.layout(stage.anchor(`hearts-${seat}`), maxHp);
      rack.layout((slot) => stage.anchor(`slot-${seat}-${slot}`));
    });
  }

  show(state: RouletteSnapshot, peek: Round | null): void {
    state.players.forEach(({ hp, items }, seat) => {
      atSeat(this.sides, seat).hearts.show(hp);
      atSeat(this.sides, seat).rack.show(items);
    });
    if (state.phase === 'waiting') this.cylinder.empty();
    else this.cylinder.show(state.spent, peek);
    this.showCounts(state.liveLeft, state.blankLeft);
    this.revolver.setArmed(
      state.phase === 'playing' && atSeat(state.players, state.activeSeat).bombArmed,
    );
    // The toss hides the gun, and the loading that brings it back may have been skipped.
    this.revolver.alpha = 1;
    this.cues.hasFired.value = false;
    this.stage.invalidate();
  }

  /** Resets the board for the coin toss. */
  clear(maxHp: number): void {
    for (const { hearts, rack } of this.sides) {
      hearts.show(maxHp);
      rack.show([]);
    }
    this.cylinder.empty();
    this.showCounts(0, 0);
    void this.revolver.point(AT_REST);
    void this.motion.to(this.revolver, { alpha: 0, ms: 250 });
  }

  showCounts(live: number, blank: number): void {
    this.rounds.show(live, blank);
    this.cues.counts.value = { live, blank };
  }

  aim(shooter: number, aim: Aim): Promise<void> {
    const isAtViewer = targetSeat(shooter, aim) === this.tools.table.nearSeat.value;
    return this.swingTo(isAtViewer ? Math.PI / 2 : -Math.PI / 2);
  }
}
