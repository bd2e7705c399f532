import type { ArenaEvent, EffectEvent } from '../../../common/games/arena/types.ts';
import type { Player } from '../../../common/wire.ts';
import type { GameScene } from '../../stage/SceneRunner.ts';
import type { SceneTools } from '../../stage/SceneTools.ts';
import { toss } from '../../stage/toss.ts';
import { nameOf } from '../../strings.ts';
import type { Frame } from '../../table/Playback.ts';
import { text as tableText } from '../../table/strings.ts';
import { animateCast, animateImpact } from './animations.ts';
import type { Art } from './art.ts';
import type { DuelModel } from './DuelModel.ts';
import { FighterPiece } from './FighterPiece.ts';
import { EFFECT_LOOKS } from './icons.ts';
import { skillName } from './names.ts';
import { SOUNDS } from './sounds.ts';
import { text } from './strings.ts';

function floatingTextOf(event: EffectEvent): [words: string, color: string] {
  const { effects, blocked, resisted, losesTurn } = text();
  const { amount } = event;
  const { damage, heal, guard, poison, stun } = EFFECT_LOOKS;
  switch (event.type) {
    case 'damage':
      return amount > 0 ? [`−${amount}`, damage.color] : [blocked, guard.color];
    case 'heal':
      return [`+${amount}`, heal.color];
    case 'guard':
      return [effects.guard(`+${amount}`), guard.color];
    case 'poison':
      return [text().effectNames.poison, poison.color];
    case 'poisoned':
      return [`−${amount}`, poison.color];
    case 'stun':
      return [amount > 0 ? text().effectNames.stun : resisted, stun.color];
    case 'stunned':
      return [losesTurn, stun.color];
  }
}

export class ArenaScene implements GameScene {
  private readonly pieces: [FighterPiece, FighterPiece];
  private caster = 0;

  constructor(
    private readonly tools: SceneTools,
    private readonly art: Art,
    private readonly duel: DuelModel,
  ) {
    this.pieces = [new FighterPiece(art, tools.motion), new FighterPiece(art, tools.motion)];
    tools.stage.root.addChild(...this.pieces, tools.effects);
  }

  layout(): void {
    const { stage, table } = this.tools;
    for (const [seat, piece] of this.pieces.entries())
      piece.fit(stage.anchor(`fighter-${seat}`), seat === table.nearSeat.peek() ? 1 : -1);
  }

  async play(event: ArenaEvent, frame: Frame): Promise<void> {
    const { tools, duel } = this;
    const { players } = frame.state;
    switch (event.type) {
      case 'toss':
        return toss(tools, 'sand', event.seat, players);
      case 'faster': {
        const name = nameOf(players[event.seat] as Player);
        const isMe = event.seat === tools.table.seat.value;
        return tools.callOut(
          isMe ? tableText().youFirst : tableText().goesFirst(name),
          'brass',
          1000,
        );
      }
      case 'timeout':
        tools.sound(SOUNDS.timeUp);
        return tools.callOut(text().timeUp, 'brass', 500);
      case 'skill':
        this.caster = event.seat;
        tools.stage.root.addChild(this.at(event.seat), tools.effects);
        duel.applyEvent(frame, event.seat, event.after);
        void tools.callOut(skillName(event.skill), 'brass', 900);
        return tools.motion.wait(150);
      case 'forfeit':
        return;
      case 'end':
        if (event.ending === 'knockout') tools.sound(SOUNDS.fall);
        await tools.motion.wait(500);
        return tools.celebrate(event.winners);
      default:
        return this.playEffect(event, frame);
    }
  }

  follow(): (() => void)[] {
    const { duel, tools, pieces } = this;
    return [
      duel.setup.subscribe((setup) => {
        for (const [seat, piece] of pieces.entries())
          void piece.setLook(setup?.fighters[seat] ?? null).then(() => tools.stage.invalidate());
      }),
      duel.sides.subscribe((sides) => {
        for (const [seat, side] of sides.entries()) this.at(seat).show(side);
      }),
      () => {
        for (const piece of pieces) void piece.setLook(null);
      },
    ];
  }

  private at(seat: number): FighterPiece {
    return this.pieces[seat] as FighterPiece;
  }

  private async playEffect(event: EffectEvent, frame: Frame): Promise<void> {
    const { tools, art, duel } = this;
    const cast = { tools, art, caster: this.at(this.caster), target: this.at(event.seat) };
    await animateCast(cast, event);
    animateImpact(cast, event);
    duel.applyEvent(frame, event.seat, event.after);
    if (tools.motion.isAudible) duel.showText(event.seat, ...floatingTextOf(event));
    await tools.motion.wait(450);
  }
}
