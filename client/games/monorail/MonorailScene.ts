import { effect } from '@preact/signals';
import type { EndEvent } from '../../../common/endings.ts';
import { STATION } from '../../../common/games/monorail/setup.ts';
import { rideFromStation, tileAt } from '../../../common/games/monorail/track.ts';
import type { MonorailEvent, Tile } from '../../../common/games/monorail/types.ts';
import type { GameScene } from '../../stage/SceneRunner.ts';
import type { SceneTools } from '../../stage/SceneTools.ts';
import { toss } from '../../stage/toss.ts';
import type { Art } from './art.ts';
import { Board, pointOf, type ShownTile } from './Board.ts';
import type { Hand } from './Hand.ts';
import { Pile } from './Pile.ts';
import { SOUNDS } from './sounds.ts';
import { text } from './strings.ts';
import type { Standing } from './TilePiece.ts';
import type { Yard } from './Yard.ts';

const as = (standing: Standing, tiles: Tile[]): ShownTile[] =>
  tiles.map((tile) => ({ ...tile, standing }));

export class MonorailScene implements GameScene {
  private readonly board: Board;
  private readonly pile: Pile;

  constructor(
    private readonly tools: SceneTools,
    art: Art,
    private readonly yard: Yard,
    private readonly hand: Hand,
  ) {
    this.board = new Board(art, tools);
    this.pile = new Pile(art);
    tools.stage.root.addChild(this.board, this.pile, tools.effects);
  }

  layout(): void {
    const { stage } = this.tools;
    this.pile.layout(stage.anchor('pile'));
    this.board.frame(this.hand.extent.peek(), stage.anchor('ground'));
  }

  async play(event: MonorailEvent): Promise<void> {
    const { tools } = this;
    switch (event.type) {
      case 'toss':
        return toss(tools, 'viewport', event.seat, this.yard.state.players);
      case 'lay':
        return this.lay(event.tiles);
      case 'declare':
        tools.sound(SOUNDS.declare);
        tools.shake(6);
        return tools.callOut(text().callouts.impossible, 'danger', 1100);
      case 'end':
        return this.end(event);
      case 'forfeit':
        return;
    }
  }

  follow(): (() => void)[] {
    const { board, yard, hand, tools } = this;
    const show = (draw: () => void): (() => void) =>
      effect(() => {
        draw();
        tools.stage.invalidate();
      });
    return [
      show(() => this.showTiles()),
      show(() => board.showSockets(hand.extent.value, yard.state.tiles, yard.isMyTurn.value)),
      show(() => board.showCursor(hand.cursor.value)),
    ];
  }

  private showTiles(): void {
    const { yard, board, pile } = this;
    const { tiles } = yard.board.value;
    const tentative = this.hand.tiles.value;
    const events: MonorailEvent[] = JSON.parse(yard.state.events);
    const latest = events.flatMap((event) => (event.type === 'lay' ? event.tiles : []));
    const isLatest = (tile: Tile): boolean =>
      yard.state.phase === 'playing' && Boolean(tileAt(latest, tile));
    const laid = tiles.slice(STATION.length);
    const shown = [
      ...laid.map((tile): ShownTile => ({ ...tile, standing: isLatest(tile) ? 'latest' : 'laid' })),
      ...as('tentative', tentative),
      ...as('hint', yard.hint.value),
      ...as('blunder', yard.blunder.value),
    ];
    board.showTiles(shown, pile.position);
    board.showClashes(tentative, tiles);
    pile.show(yard.state.pile - tentative.length);
  }

  /** The tiles are on their way down already. */
  private async lay(tiles: Tile[]): Promise<void> {
    const { tools, board } = this;
    await tools.motion.wait(170);
    tools.sound(SOUNDS.lay);
    for (const tile of tiles)
      tools.effects.glow(board.toGlobal(pointOf(tile)), 0x8cc4ff, 1.5 * board.zoom);
    await tools.motion.wait(200);
  }

  private async end({ winners, ending }: EndEvent): Promise<void> {
    const { tools, board } = this;
    const { tiles, completion } = this.yard.board.value;
    const { callouts } = text();
    if (ending === 'loop') {
      tools.sound(SOUNDS.ride);
      await board.train.run(rideFromStation(tiles) ?? []);
    } else if (completion) {
      tools.sound(SOUNDS.reveal);
      await tools.callOut(
        completion.length > 0 ? callouts.possible : callouts.upheld,
        'brass',
        2000,
      );
    }
    await tools.celebrate(winners);
  }
}
