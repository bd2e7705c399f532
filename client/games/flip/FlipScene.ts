import { computed } from '@preact/signals';
import { Rectangle } from 'pixi.js';
import { SETUP, SIDE } from '../../../common/games/flip/setup.ts';
import { type FlipEvent, NEUTRAL } from '../../../common/games/flip/types.ts';
import type { Kit } from '../../stage/Kit.ts';
import type { GameScene } from '../../stage/Production.ts';
import type { Art } from './art.ts';
import { Card } from './Card.ts';
import { suitOf } from './colours.ts';
import type { Round } from './Round.ts';
import { SOUNDS } from './sounds.ts';
import { text } from './strings.ts';

export const LAST_SECONDS = 3;

/** A wave from the top left corner. */
const waveDelay = (card: number): number => 45 * ((card % SIDE) + Math.floor(card / SIDE));

export class FlipScene implements GameScene {
  private readonly cards: Card[];

  constructor(
    private readonly kit: Kit,
    art: Art,
    private readonly round: Round,
  ) {
    this.cards = Array.from({ length: SETUP.cards }, () => new Card(art, kit.motion));
    kit.stage.root.addChild(...this.cards, kit.effects);
  }

  layout(): void {
    const { x, y, width } = this.kit.stage.anchor('cards');
    const size = width / SIDE;
    this.cards.forEach((card, index) => {
      const [column, row] = [index % SIDE, Math.floor(index / SIDE)];
      card.fit(new Rectangle(x + column * size, y + row * size, size, size));
    });
  }

  /** Only the end is waited for: during the round, the board must never lag behind. */
  async play(event: FlipEvent): Promise<void> {
    const { kit } = this;
    if (event.type === 'start') {
      kit.sound(SOUNDS.go);
      void kit.callOut(text().go, 'brass', 450);
    }
    if (event.type === 'end') await this.finish(event.winners);
  }

  follow(): (() => void)[] {
    const { kit, round } = this;
    const seconds = computed(() => Math.ceil(round.view.value.leftMs / 1000));
    return [
      round.cards.subscribe((owners) => this.show(owners)),
      seconds.subscribe((left) => {
        if (round.isOn.value && left <= LAST_SECONDS) kit.sound(SOUNDS.lastSeconds);
      }),
    ];
  }

  private show(owners: number[]): void {
    const { kit } = this;
    const sounds = new Set<keyof typeof SOUNDS>();
    this.cards.forEach((card, index) => {
      const owner = owners[index] ?? NEUTRAL;
      if (owner === card.owner) return;
      const isOwnClick = owner !== NEUTRAL && owner === kit.table.seat.value;
      card.turnTo(owner, { isOwnClick, delay: owner === NEUTRAL ? waveDelay(index) : 0 });
      if (isOwnClick) kit.effects.glow(card.position, suitOf(owner).color, 1.7 * card.zoom);
      sounds.add(isOwnClick ? 'ownFlip' : 'otherFlip');
    });
    for (const name of sounds) kit.sound(SOUNDS[name]);
  }

  private async finish(winners: number[]): Promise<void> {
    const { kit } = this;
    kit.sound(SOUNDS.timeUp);
    await kit.callOut(text().roundOver, 'brass', 700);
    const hops = this.cards.map(
      (card, index) => winners.includes(card.owner) && card.hop(waveDelay(index)),
    );
    // The pause also keeps a last wild click off the result's buttons.
    await Promise.all([...hops, kit.celebrate(winners), kit.motion.wait(900)]);
  }
}
