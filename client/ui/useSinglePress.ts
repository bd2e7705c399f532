import { useLayoutEffect } from 'preact/hooks';

const DOUBLE_PRESS_MS = 300;

/** The keys that press a focused button. */
export const BUTTON_KEYS = ['Enter', 'NumpadEnter', 'Space'];

/** Treats a double or long press of these keys (by `code`) as one press. For keys that buy or commit. */
export function useSinglePress(codes: string[]): void {
  useLayoutEffect(() => {
    let last: KeyboardEvent | null = null;
    function onKey(press: KeyboardEvent): void {
      const first = last;
      last = press;
      if (!codes.includes(press.code) || (press.target as Element).closest('input')) return;
      if (first?.code !== press.code || first.target !== press.target) return;
      if (!press.repeat && press.timeStamp - first.timeStamp > DOUBLE_PRESS_MS) return;
      press.preventDefault();
      press.stopPropagation();
    }
    function forget(): void {
      last = null;
    }
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener('keydown', onKey, options);
    addEventListener('pointerdown', forget, options);
    return () => listening.abort();
  }, [codes.join()]);
}
