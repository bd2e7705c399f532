// Between the public view and the room's state, in which what never changes is JSON.
import { jsonOf } from '../../jsonOf.ts';
import type { DefenseSnapshot, Point, Setup, ShownMonster, ShownTower, View } from './types.ts';

type Fields = Omit<View, 'towers' | 'monsters' | 'setup' | 'path'> & {
  setup: string;
  path: string;
};

/** All but the towers and the monsters. */
export function fieldsOf(view: View): Fields {
  const { tick, paused, speed, stage, breakTicks, houseHp, gold, score } = view;
  const [setup, path] = [jsonOf(view.setup), jsonOf(view.path)];
  return { setup, path, tick, paused, speed, stage, breakTicks, houseHp, gold, score };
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
    const { tick, paused, speed, stage, breakTicks, houseHp, gold, score } = state;
    return {
      setup,
      path,
      tick,
      paused,
      speed,
      stage,
      breakTicks,
      houseHp,
      gold,
      score,
      towers,
      monsters,
    };
  }
}
