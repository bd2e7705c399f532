import type { ArenaEvent, EffectEvent } from '../../../common/games/arena/types.ts';
import type { Player } from '../../../common/wire.ts';
import type { Kit } from '../../stage/Kit.ts';
import type { GameScene } from '../../stage/Production.ts';
import { toss } from '../../stage/toss.ts';
import { nameOf } from '../../strings.ts';
import type { Frame } from '../../table/Playback.ts';
import { text as tableText } from '../../table/strings.ts';
import { deliver, land } from './acts.ts';
import type { Art } from './art.ts';
import type { Bout } from './Bout.ts';
import { Duelist } from './Duelist.ts';
import { EFFECT_LOOKS } from './icons.ts';
import { skillName } from './names.ts';
import { SOUNDS } from './sounds.ts';
import { text } from './strings.ts';

function popOf(event: EffectEvent): [words: string, color: string] {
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
  private readonly duelists: [Duelist, Duelist];
  private caster = 0;

  constructor(
    private readonly kit: Kit,
    private readonly art: Art,
    private readonly bout: Bout,
  ) {
    this.duelists = [new Duelist(art, kit.motion), new Duelist(art, kit.motion)];
    kit.stage.root.addChild(...this.duelists, kit.effects);
  }

  layout(): void {
    const { stage, table } = this.kit;
    for (const [seat, duelist] of this.duelists.entries())
      duelist.fit(stage.anchor(`fighter-${seat}`), seat === table.nearSeat.peek() ? 1 : -1);
  }

  async play(event: ArenaEvent, frame: Frame): Promise<void> {
    const { kit, bout } = this;
    const { players } = frame.state;
    switch (event.type) {
      case 'toss':
        return toss(kit, 'sand', event.seat, players);
      case 'faster': {
        const name = nameOf(players[event.seat] as Player);
        const isMe = event.seat === kit.table.seat.value;
        return kit.callOut(
          isMe ? tableText().youFirst : tableText().goesFirst(name),
          'brass',
          1000,
        );
      }
      case 'timeout':
        kit.sound(SOUNDS.timeUp);
        return kit.callOut(text().timeUp, 'brass', 500);
      case 'skill':
        this.caster = event.seat;
        kit.stage.root.addChild(this.at(event.seat), kit.effects);
        bout.note(frame, event.seat, event.after);
        void kit.callOut(skillName(event.skill), 'brass', 900);
        return kit.motion.wait(150);
      case 'forfeit':
        return;
      case 'end':
        if (event.ending === 'knockout') kit.sound(SOUNDS.fall);
        await kit.motion.wait(500);
        return kit.celebrate(event.winners);
      default:
        return this.cause(event, frame);
    }
  }

  follow(): (() => void)[] {
    const { bout, kit, duelists } = this;
    return [
      bout.setup.subscribe((setup) => {
        for (const [seat, duelist] of duelists.entries())
          void duelist.dress(setup?.fighters[seat] ?? null).then(() => kit.stage.invalidate());
      }),
      bout.sides.subscribe((sides) => {
        for (const [seat, side] of sides.entries()) this.at(seat).show(side);
      }),
      () => {
        for (const duelist of duelists) void duelist.dress(null);
      },
    ];
  }

  private at(seat: number): Duelist {
    return this.duelists[seat] as Duelist;
  }

  private async cause(event: EffectEvent, frame: Frame): Promise<void> {
    const { kit, art, bout } = this;
    const cast = { kit, art, caster: this.at(this.caster), target: this.at(event.seat) };
    await deliver(cast, event);
    land(cast, event);
    bout.note(frame, event.seat, event.after);
    if (kit.motion.isAudible) bout.pop(event.seat, ...popOf(event));
    await kit.motion.wait(450);
  }
}
