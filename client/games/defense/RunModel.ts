import { computed, signal } from '@preact/signals';
import { ViewReader } from '../../../common/fields.ts';
import {
  type DefenseSnapshot,
  type Point,
  VIEW,
  type View,
} from '../../../common/games/defense/types.ts';
import { VERSIONS } from '../../../common/games/defense/versions.ts';
import type { Frame } from '../../table/Playback.ts';
import type { TableView } from '../../table/TableView.ts';
import { aboutTower, text } from './strings.ts';

/** The run as this viewer sees it. */
export class RunModel {
  /** On an upright screen the field's x runs down, so that the house is under the thumb. */
  readonly isUpright = signal(false);
  /** How much larger than life towers are drawn, so that they can be told apart on a small field. */
  readonly towerScale = signal(1);
  private readonly reader = new ViewReader(VIEW);

  constructor(readonly table: TableView) {}

  readonly frame = computed(() => this.table.playback.current.value as Frame<DefenseSnapshot>);

  /** Null before the first run. */
  readonly view = computed((): View | null => {
    const { state } = this.frame.value;
    return state.setup ? this.reader.read(state) : null;
  });

  readonly path = computed(() => this.view.value?.path ?? null);

  readonly isMine = computed(
    () => this.table.seat.value === 0 && this.frame.value.state.phase === 'playing',
  );

  /** What a tower does under this run's version of the rules. */
  roleOf(kind: string): string {
    const version = VERSIONS.find(({ number }) => number === this.frame.value.state.rulesVersion);
    const slowsOnly = kind === 'frost' && !version?.slowingBreaksArmour;
    return slowsOnly ? text().slowsOnly : aboutTower(kind).role;
  }

  /** Converts a point from the field's axes to the screen's, or back. */
  turned({ x, y }: Point): Point {
    return this.isUpright.value ? { x: y, y: x } : { x, y };
  }
}
