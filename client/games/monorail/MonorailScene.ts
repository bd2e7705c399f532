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
import type { MatchModel } from './MatchModel.ts';
import { Pile } from './Pile.ts';
import { SOUNDS } from './sounds.ts';
import { text } from './strings.ts';
import type { TileStyle } from './TilePiece.ts';
import type { TurnDraft } from './TurnDraft.ts';

const as = (tileStyle: TileStyle, tiles: Tile[]): ShownTile[] =>
  tiles.map((tile) => ({ ...tile, tileStyle }));

export class MonorailScene implements GameScene {
  private readonly board: Board;
  private readonly pile: Pile;

  constructor(
    private readonly tools: SceneTools,
    art: Art,
    private readonly match: MatchModel,
    private readonly turnDraft: TurnDraft,
  ) {
    this.board = new Board(art, tools);
    this.pile = new Pile(art);
    tools.stage.root.addChild(this.board, this.pile, tools.effects);
  }

  layout(): void {
    const { stage } = this.tools;
    this.pile.layout(stage.anchor('pile'));
    this.board.frame(this.turnDraft.extent.peek(), stage.anchor('cell-grid'));
  }

  async play(event: MonorailEvent): Promise<void> {
    const { tools } = this;
    switch (event.type) {
      case 'toss':
        return toss(tools, 'viewport', event.seat, this.match.state.players);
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
    const { board, match, turnDraft, tools } = this;
    const show = (draw: () => void): (() => void) =>
      effect(() => {
        draw();
        tools.stage.invalidate();
      });
    return [
      show(() => this.showTiles()),
      show(() =>
        board.showFreeCells(turnDraft.extent.value, match.state.tiles, match.isMyTurn.value),
      ),
      show(() => board.showCursor(turnDraft.cursor.value)),
    ];
  }

  private showTiles(): void {
    const { match, board, pile } = this;
    const { tiles } = match.board.value;
    const tentative = this.turnDraft.tiles.value;
    const events: MonorailEvent[] = JSON.parse(match.state.events);
    const latest = events.flatMap((event) => (event.type === 'lay' ? event.tiles : []));
    const isLatest = (tile: Tile): boolean =>
      match.state.phase === 'playing' && Boolean(tileAt(latest, tile));
    const laid = tiles.slice(STATION.length);
    const shown = [
      ...laid.map(
        (tile): ShownTile => ({ ...tile, tileStyle: isLatest(tile) ? 'latest' : 'laid' }),
      ),
      ...as('tentative', tentative),
      ...as('hint', match.hint.value),
      ...as('blunder', match.blunder.value),
    ];
    board.showTiles(shown, pile.position);
    board.showClashes(tentative, tiles);
    pile.show(match.state.pile - tentative.length);
  }

  /** Plays the rest of a turn's animation; its tiles are already falling into place. */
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
    const { tiles, completion } = this.match.board.value;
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
