import type { MapSchema } from '@colyseus/schema';
import { defense } from '../../../common/games/defense/game.ts';
import { fieldsOf } from '../../../common/games/defense/snapshot.ts';
import type { Defense, View } from '../../../common/games/defense/types.ts';
import { TableRoom } from '../../table/TableRoom.ts';
import { DefenseState, MonsterState, TowerState } from './DefenseState.ts';

/** Makes a map hold these things by their ids. A schema sends only the fields that change. */
function copyById<Held extends object>(
  target: MapSchema<Held>,
  things: readonly { id: number }[],
  Kind: new () => Held,
): void {
  for (const thing of things) {
    const key = String(thing.id);
    const held = target.get(key);
    if (held) Object.assign(held, thing);
    else target.set(key, Object.assign(new Kind(), thing));
  }
  if (target.size === things.length) return;
  const kept = new Set(things.map(({ id }) => String(id)));
  for (const key of [...target.keys()]) if (!kept.has(key)) target.delete(key);
}

export class DefenseRoom extends TableRoom<Defense, DefenseState> {
  protected readonly game = defense;

  override state = new DefenseState();

  protected projectView(view: View | null): void {
    const { state } = this;
    Object.assign(state, view ? fieldsOf(view) : { setup: '', path: '' });
    copyById(state.towers, view?.towers ?? [], TowerState);
    copyById(state.monsters, view?.monsters ?? [], MonsterState);
  }
}
