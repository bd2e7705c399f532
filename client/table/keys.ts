import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const PRESSES_A_BUTTON = ['Space', 'Enter'];
const KEY_PAUSE_MS = 900;

/** Digits and letters go by their place on the keyboard, so that they work in any layout. */
function nameOfKey({ code, key }: KeyboardEvent): string {
  if (key === ' ') return 'Space';
  if (/^\d$/.test(key)) return key;
  return code.match(/^(?:Digit|Key)(\w)$/)?.[1] ?? key;
}

/** Binds the table's keyboard shortcuts. They leave typing, dialogs and focused buttons alone. */
export function useKeys(actions: Record<string, () => void>): void {
  const latest = useRef(actions);
  latest.current = actions;

  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const name = nameOfKey(event);
      const action = latest.current[name];
      const target = event.target as Element;
      if (!action || event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
      if (target.closest('input, select') || document.querySelector('dialog[open]')) return;

      const isForButton = PRESSES_A_BUTTON.includes(name) && target.closest('button, a');
      if (isForButton && !event.repeat) return;
      event.preventDefault();
      const isArrow = name.startsWith('Arrow');
      // After an arrow key, the next Space is meant for the game and not for the focused button.
      if (isArrow) (target as HTMLElement).blur?.();
      if (isArrow || !event.repeat) action();
    }
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  }, []);
}

/** Otherwise Space would press the button that was last clicked, instead of making a move. */
export function keepFocusOffClickedButtons(event: MouseEvent): void {
  const button = (event.target as Element).closest('button');
  if (!button) return;
  event.preventDefault();
  if (!button.form) (document.activeElement as HTMLElement | null)?.blur();
}

/**
 * Gives the focus to a button on a card that has just appeared, but only once Space and Enter have
 * been left alone for a moment: until then they were meant for the match, and do nothing.
 */
export function useFocusAfterPause(button: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const isFree = (element: Element | null): boolean =>
      !element?.closest('input, select, button, a, dialog') || element.closest('[inert]') !== null;
    let timer = setTimeout(focus, KEY_PAUSE_MS);

    function swallow(event: KeyboardEvent): void {
      if (!PRESSES_A_BUTTON.includes(nameOfKey(event)) || !isFree(event.target as Element)) return;
      event.preventDefault();
      event.stopPropagation();
      clearTimeout(timer);
      timer = setTimeout(focus, KEY_PAUSE_MS);
    }

    function stop(): void {
      clearTimeout(timer);
      removeEventListener('keydown', swallow, true);
    }

    function focus(): void {
      stop();
      if (isFree(document.activeElement)) button.current?.focus({ preventScroll: true });
    }

    addEventListener('keydown', swallow, true);
    return stop;
  }, [button]);
}
