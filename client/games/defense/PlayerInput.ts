import { computed, effect, signal, untracked } from '@preact/signals';
import { FIELD, obstacleAt, TOWER_RADIUS } from '../../../common/games/defense/field.ts';
import { ownRefusal } from '../../../common/games/defense/legality.ts';
import type { PlayerMove, Point, ShownTower } from '../../../common/games/defense/types.ts';
import { PendingMoves } from '../../table/PendingMoves.ts';
import type { RunModel } from './RunModel.ts';

const KEY_STEP = 20;
/** From a tower's spot up to the middle of its picture. */
const PICTURE_RISE = 22;
const MIDDLE = { x: FIELD.width / 2, y: FIELD.height / 2 };
/** A spot that is taken gives way to a free one this near. */
const NUDGES = [8, 16, 24, 32, 44];
const DIRECTIONS = Array.from({ length: 16 }, (_, index) => (index * Math.PI) / 8);

type MoveRequest<Move = PlayerMove> = Move extends PlayerMove ? Omit<Move, 'seat'> : never;

/** What the player has chosen on the field, and the moves that they can ask for. */
export class PlayerInput {
  /** The kind of tower that is about to be built. */
  readonly kind = signal<string | null>(null);
  /** Where that tower would stand. */
  readonly spot = signal<Point | null>(null);
  private readonly selectedId = signal(0);
  private readonly pending: PendingMoves;
  /** From the player's pause until they resume. */
  private wantsPause = false;

  constructor(private readonly run: RunModel) {
    this.pending = new PendingMoves(run.table);
  }

  readonly selected = computed(
    () => this.run.view.value?.towers.find(({ id }) => id === this.selectedId.value) ?? null,
  );

  readonly ghost = computed(() => {
    const [kind, spot, view] = [this.kind.value, this.spot.value, this.run.view.value];
    if (!kind || !spot || !view || !this.run.isMine.value) return null;
    return { kind, ...spot, problem: ownRefusal(view, { type: 'build', seat: 0, kind, ...spot }) };
  });

  /** Choosing the same kind again cancels the choice. */
  choose(kind: string | undefined): void {
    this.selectedId.value = 0;
    this.kind.value = kind && kind !== this.kind.value ? kind : null;
    if (!this.kind.value) this.spot.value = null;
  }

  /** Starts the ghost in the middle, because a key press has no position. */
  chooseByKey(kind: string): void {
    this.choose(kind);
    if (!this.spot.value) this.aimAt(MIDDLE);
  }

  cancel(): void {
    this.choose(undefined);
  }

  aimAt(point: Point): void {
    const view = this.run.view.value;
    if (!view || !this.kind.value) return;
    const near = NUDGES.flatMap((reach) =>
      DIRECTIONS.map((angle) => ({
        x: point.x + reach * Math.cos(angle),
        y: point.y + reach * Math.sin(angle),
      })),
    );
    const spots = [point, ...near].map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }));
    this.spot.value =
      spots.find((spot) => !obstacleAt(spot, view.path, view.towers)) ?? spots[0] ?? null;
  }

  /** The nearest tower whose spot or picture is within `reach`, if any. */
  towerAt(point: Point, reach: number): ShownTower | undefined {
    const scale = this.run.towerScale.value;
    const rise = this.run.turned({ x: 0, y: PICTURE_RISE * scale });
    const gap = ({ x, y }: Point): number => Math.hypot(x - point.x, y - point.y);
    const isOnPicture = ({ x, y }: Point): boolean =>
      gap({ x: x - rise.x, y: y - rise.y }) <= Math.max(reach, TOWER_RADIUS * scale);
    // While a tower is being placed, the ground behind another's picture has to stay within reach.
    return this.run.view.value?.towers
      .filter(
        (tower) =>
          gap(tower) <= Math.max(reach, TOWER_RADIUS) || (!this.kind.value && isOnPicture(tower)),
      )
      .sort((one, other) => gap(one) - gap(other))[0];
  }

  select(tower: ShownTower | undefined): void {
    this.cancel();
    this.selectedId.value = tower?.id ?? 0;
  }

  /** An arrow key moves the tower that is about to be built, or else goes from tower to tower. */
  step(onScreen: Point): void {
    if (!this.kind.value) {
      const towers = this.run.view.value?.towers ?? [];
      const at = towers.findIndex(({ id }) => id === this.selectedId.value);
      const way = onScreen.x + onScreen.y;
      this.select(towers.at((at < 0 ? Math.min(0, way) : at + way) % towers.length));
      return;
    }
    const { x, y } = this.spot.value ?? MIDDLE;
    const way = this.run.turned(onScreen);
    this.spot.value = {
      x: Math.min(Math.max(0, x + way.x * KEY_STEP), FIELD.width),
      y: Math.min(Math.max(0, y + way.y * KEY_STEP), FIELD.height),
    };
  }

  build(): void {
    const [kind, spot] = [this.kind.value, this.spot.value];
    if (!kind || !spot) this.run.table.refuse(kind ? 'no_spot' : 'no_kind');
    else if (this.send({ type: 'build', kind, ...spot })) this.cancel();
  }

  upgrade(): void {
    const tower = this.selected.value;
    if (tower) this.send({ type: 'upgrade', tower: tower.id, level: tower.level });
  }

  sell(): void {
    const tower = this.selected.value;
    if (tower) this.send({ type: 'sell', tower: tower.id });
  }

  skipBreak(): void {
    this.send({ type: 'skipBreak', stage: this.run.view.value?.stage ?? 0 });
  }

  private pause(): void {
    if (!this.run.view.value?.paused) this.send({ type: 'pause' });
  }

  togglePause(): void {
    this.wantsPause = !this.run.view.value?.paused;
    this.send({ type: this.wantsPause ? 'pause' : 'resume' });
  }

  /** Pauses while the field is covered, and again after a reconnection, since a dead socket may have lost a pause. */
  keepPaused(): () => void {
    const { isCovered, isLive } = this.run.table;
    return effect(() => {
      if (isLive.value && (isCovered.value || this.wantsPause)) untracked(() => this.pause());
    });
  }

  toggleSpeed(): void {
    this.send({ type: 'setSpeed', speed: this.run.view.value?.speed === 1 ? 2 : 1 });
  }

  /** Returns whether the move was sent. */
  private send(request: MoveRequest): boolean {
    const { table, view, isMine } = this.run;
    if (!view.value || !isMine.value) return false;
    const refusal = ownRefusal(view.value, { ...request, seat: 0 });
    table.refused.value = null;
    if (refusal) table.refuse(refusal);
    else void this.pending.send(request.type, request);
    return !refusal;
  }
}
