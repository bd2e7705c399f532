// Between the public view and the room's state, in which what never changes is JSON.
import { jsonOf } from '../../jsonOf.ts';
import type {
  DefenseSnapshot,
  Point,
  Progress,
  Setup,
  ShownMonster,
  ShownTower,
  View,
} from './types.ts';

/** Picks the fields that the rules' state, the view and the room's state all have alike. */
export function progressOf(from: Progress): Progress {
  const { tick, paused, speed, stage, breakTicks, houseHp, gold, score } = from;
  return { tick, paused, speed, stage, breakTicks, houseHp, gold, score };
}

/** All but the towers and the monsters. */
export function fieldsOf(view: View): Progress & { setup: string; path: string } {
  return { setup: jsonOf(view.setup), path: jsonOf(view.path), ...progressOf(view) };
}

/** Reads one table's states. Its setup and path stay the same objects for as long as the run lasts. */
export class ViewReader {
  private constants: { json: [string, string]; setup: Setup; path: Point[] } | null = null;

  read(
    state: Omit<DefenseSnapshot, 'towers' | 'monsters'>,
    towers: ShownTower[],
    monsters: ShownMonster[],
  ): View {
    if (this.constants?.json[0] !== state.setup || this.constants.json[1] !== state.path)
      this.constants = {
        json: [state.setup, state.path],
        setup: JSON.parse(state.setup),
        path: JSON.parse(state.path),
      };
    const { setup, path } = this.constants;
    return { setup, path, ...progressOf(state), towers, monsters };
  }
}
