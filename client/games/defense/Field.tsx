import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { FIELD, isWithin } from '../../../common/games/defense/field.ts';
import type { Point } from '../../../common/games/defense/types.ts';
import { Landscape } from './Landscape.tsx';
import type { PlayerInput } from './PlayerInput.ts';
import type { RunModel } from './RunModel.ts';

/** Half of a touch target. */
const FINGER_PX = 24;
/** A finger that moves further is dragging. */
const TAP_PX = 8;

/** The path that is shown before the first run. */
const STRAIGHT_ROAD = [
  { x: -40, y: 360 },
  { x: 1200, y: 360 },
];

interface Props {
  run: RunModel;
  input: PlayerInput;
  /** Called when the field has moved, so that the scene can follow. */
  onMove(): void;
}

/** A mouse builds with its click. A finger hides what is under it, so it places the ghost first. */
export function Field({ run, input, onMove }: Props): VNode {
  const area = useRef<HTMLDivElement>(null);
  const press = useRef<{ x: number; y: number; isOnGhost: boolean; isMouse: boolean } | null>(null);
  const path = run.path.value ?? STRAIGHT_ROAD;
  const isUpright = run.isUpright.value;
  const landscape = useMemo(
    () => <Landscape path={path} isUpright={isUpright} />,
    [path, isUpright],
  );

  useLayoutEffect(() => {
    const element = area.current as HTMLElement;
    const observer = new ResizeObserver(() => {
      // The screen's shape decides, so that an announcement does not turn the field under the player's hands.
      run.isUpright.value = innerHeight > innerWidth;
      onMove();
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [run]);
  useLayoutEffect(onMove, [isUpright]);

  function read({ clientX, clientY, currentTarget }: PointerEvent): {
    point: Point;
    finger: number;
  } {
    const { left, top, width, height } = (currentTarget as HTMLElement).getBoundingClientRect();
    const units = FIELD.width / Math.max(width, height);
    return {
      point: run.turned({ x: (clientX - left) * units, y: (clientY - top) * units }),
      finger: FINGER_PX * units,
    };
  }

  function onPointerDown(event: PointerEvent): void {
    const { point, finger } = read(event);
    const isMouse = event.pointerType === 'mouse';
    const spot = input.spot.value;
    if (event.button !== 0) return;
    const tower = input.towerAt(point, isMouse || input.kind.value ? 0 : finger);
    if (tower || !input.kind.value) {
      input.select(tower);
      return;
    }
    const isOnGhost = isMouse || (spot !== null && isWithin(spot, point, finger));
    press.current = { x: event.clientX, y: event.clientY, isOnGhost, isMouse };
    if (isMouse || !isOnGhost) input.aimAt(point);
  }

  function onPointerMove(event: PointerEvent): void {
    const start = press.current;
    if (event.pointerType !== 'mouse') {
      if (!start || Math.hypot(event.clientX - start.x, event.clientY - start.y) < TAP_PX) return;
      start.isOnGhost = false;
    }
    input.aimAt(read(event).point);
  }

  /** The second half of a double-click on a dialog or a card lands here, and must not build. */
  function onMouseDown({ detail }: MouseEvent): void {
    if (detail > 1 && press.current?.isMouse) press.current = null;
  }

  function onPointerUp(): void {
    if (press.current?.isOnGhost) input.build();
    press.current = null;
  }

  return (
    <div ref={area} class="field-area">
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the arrow keys and Space do the same. */}
      <div
        class="battlefield"
        data-anchor="field"
        data-upright={isUpright}
        data-building={input.kind.value !== null}
        onPointerDown={onPointerDown}
        onMouseDown={onMouseDown}
        onPointerMove={onPointerMove}
        onPointerUp={onPointerUp}
      >
        {landscape}
      </div>
    </div>
  );
}
