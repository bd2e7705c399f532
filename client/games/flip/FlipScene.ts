import { computed } from '@preact/signals';
import { Rectangle } from 'pixi.js';
import { SETUP, SIDE } from '../../../common/games/flip/setup.ts';
import { type FlipEvent, NEUTRAL } from '../../../common/games/flip/types.ts';
import type { GameScene } from '../../stage/SceneRunner.ts';
import type { SceneTools } from '../../stage/SceneTools.ts';
import type { Art } from './art.ts';
import { Card } from './Card.ts';
import { suitOf } from './colours.ts';
import type { Round } from './Round.ts';
import { SOUNDS } from './sounds.ts';
import { text } from './strings.ts';

export const LAST_SECONDS = 3;

/** Delays each card by its distance from the top left corner, which makes a wave. */
const waveDelay = (card: number): number => 45 * ((card % SIDE) + Math.floor(card / SIDE));

export class FlipScene implements GameScene {
  private readonly cards: Card[];

  constructor(
    private readonly tools: SceneTools,
    art: Art,
    private readonly round: Round,
  ) {
    this.cards = Array.from({ length: SETUP.cards }, () => new Card(art, tools.motion));
    tools.stage.root.addChild(...this.cards, tools.effects);
  }

  layout(): void {
    const { x, y, width } = this.tools.stage.anchor('cards');
    const size = width / SIDE;
    this.cards.forEach((card, index) => {
      const [column, row] = [index % SIDE, Math.floor(index / SIDE)];
      card.fit(new Rectangle(x + column * size, y + row * size, size, size));
    });
  }

  /** Only the end's animation is awaited: during the round, the board must never lag behind. */
  async play(event: FlipEvent): Promise<void> {
    const { tools } = this;
    if (event.type === 'start') {
      tools.sound(SOUNDS.go);
      void tools.callOut(text().go, 'brass', 450);
    }
    if (event.type === 'end') await this.finish(event.winners);
  }

  follow(): (() => void)[] {
    const { tools, round } = this;
    const seconds = computed(() => Math.ceil(round.view.value.leftMs / 1000));
    return [
      round.cards.subscribe((owners) => this.show(owners)),
      seconds.subscribe((left) => {
        if (round.isOn.value && left <= LAST_SECONDS) tools.sound(SOUNDS.lastSeconds);
      }),
    ];
  }

  private show(owners: number[]): void {
    const { tools } = this;
    const sounds = new Set<keyof typeof SOUNDS>();
    this.cards.forEach((card, index) => {
      const owner = owners[index] ?? NEUTRAL;
      if (owner === card.owner) return;
      const isOwnClick = owner !== NEUTRAL && owner === tools.table.seat.value;
      card.turnTo(owner, { isOwnClick, delay: owner === NEUTRAL ? waveDelay(index) : 0 });
      if (isOwnClick) tools.effects.glow(card.position, suitOf(owner).color, 1.7 * card.zoom);
      sounds.add(isOwnClick ? 'ownFlip' : 'otherFlip');
    });
    for (const name of sounds) tools.sound(SOUNDS[name]);
  }

  private async finish(winners: number[]): Promise<void> {
    const { tools } = this;
    tools.sound(SOUNDS.timeUp);
    await tools.callOut(text().roundOver, 'brass', 700);
    const hops = this.cards.map(
      (card, index) => winners.includes(card.owner) && card.hop(waveDelay(index)),
    );
    // The pause also keeps a late click on a card from hitting the result's buttons.
    await Promise.all([...hops, tools.celebrate(winners), tools.motion.wait(900)]);
  }
}
