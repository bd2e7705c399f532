import { useRef } from 'preact/hooks';

/** A mouse that moves further is dragging. */
const CLICK_PX = 6;

interface Press {
  x: number;
  y: number;
  scrollLeft: number;
  scrollTop: number;
  isDrag: boolean;
}

interface Handlers {
  onPointerDown(event: PointerEvent): void;
  onPointerMove(event: PointerEvent): void;
  onClickCapture(event: MouseEvent): void;
}

/** Handlers that let a mouse drag a scrolling box, as a finger does. A drag does not end in a click. */
export function useDragToPan(): Handlers {
  const press = useRef<Press | null>(null);
  return {
    onPointerDown({ pointerType, button, clientX: x, clientY: y, currentTarget }): void {
      const { scrollLeft, scrollTop } = currentTarget as HTMLElement;
      const isMouse = pointerType === 'mouse' && button === 0;
      press.current = isMouse ? { x, y, scrollLeft, scrollTop, isDrag: false } : null;
    },
    onPointerMove({ buttons, clientX, clientY, pointerId, currentTarget }): void {
      if (buttons !== 1) press.current = null;
      const start = press.current;
      if (!start) return;
      const [across, down] = [clientX - start.x, clientY - start.y];
      start.isDrag ||= Math.hypot(across, down) > CLICK_PX;
      if (!start.isDrag) return;
      const box = currentTarget as HTMLElement;
      box.setPointerCapture(pointerId);
      box.scrollTo(start.scrollLeft - across, start.scrollTop - down);
    },
    onClickCapture(click): void {
      if (press.current?.isDrag) click.stopPropagation();
    },
  };
}
