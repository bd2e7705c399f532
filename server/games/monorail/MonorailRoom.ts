import { monorail, TURN_OF_TILES } from '../../../common/games/monorail/game.ts';
import { draftRefusal } from '../../../common/games/monorail/legality.ts';
import { freshView, SETUP } from '../../../common/games/monorail/setup.ts';
import type { Monorail, State, Tile, View } from '../../../common/games/monorail/types.ts';
import { Refusal } from '../../../common/refusals.ts';
import { parseInput } from '../../input.ts';
import { TableRoom } from '../../table/TableRoom.ts';
import { MonorailState, TileState } from './MonorailState.ts';

function copyTiles(target: MonorailState['tiles'], tiles: Tile[]): void {
  while (target.length > tiles.length) target.pop();
  tiles.forEach(({ x, y, track }, index) => {
    if (index === target.length) target.push(new TileState());
    Object.assign(target[index] as object, { x, y, track });
  });
}

export class MonorailRoom extends TableRoom<Monorail, MonorailState> {
  protected readonly game = monorail;

  override state = new MonorailState();

  /** The mover's tentative tiles. They are never stored, and hold only for the step that they were put on. */
  private draft: { step: object; tiles: Tile[] } | null = null;

  protected override defineRequests(): void {
    super.defineRequests();
    this.onRequest('draft', ({ id }, payload) => {
      const { turn, tiles } = parseInput(TURN_OF_TILES, payload);
      return this.dealer.change(async () => this.setDraft(id, turn, tiles));
    });
  }

  protected projectView(shown: View | null): void {
    const { tiles, ...fields } = shown ?? freshView(SETUP);
    const { state, draft } = this;
    Object.assign(state, fields);
    copyTiles(state.tiles, tiles);
    copyTiles(
      state.draft,
      draft && draft.step === this.dealer.table.match?.step ? draft.tiles : [],
    );
  }

  private setDraft(playerId: string, turn: number, tiles: Tile[]): void {
    const { table } = this.dealer;
    const seat = table.seatOf(playerId);
    if (seat < 0) throw new Refusal('not_seated');
    if (!table.match) throw new Refusal('not_playing');
    const { step } = table.match;
    const reason = draftRefusal(step.state as State, { type: 'lay', seat, turn, tiles });
    if (reason) throw new Refusal(reason);
    this.draft = { step, tiles };
  }
}
