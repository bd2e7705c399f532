import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

/**
 * Marks the first of these controls that is not pressed yet with `data-pointed`, and returns its
 * label. It watches the DOM, so that a game's felt need not know of lessons.
 */
export function usePointer(area: RefObject<HTMLElement | null>, selectors: string[]): string {
  const [label, setLabel] = useState('');

  useLayoutEffect(() => {
    const root = area.current as HTMLElement;
    let pointed: HTMLElement | undefined;

    function point(): void {
      pointed?.removeAttribute('data-pointed');
      pointed = selectors
        .flatMap((selector) => root.querySelector<HTMLElement>(selector) ?? [])
        .find((control) => control.getAttribute('aria-pressed') !== 'true');
      pointed?.setAttribute('data-pointed', '');
      // biome-ignore lint/performance/useDomNodeTextContent: a key that is not shown must not be spoken.
      setLabel(pointed?.getAttribute('aria-label') ?? pointed?.innerText ?? '');
    }

    const observer = new MutationObserver(point);
    observer.observe(root, { subtree: true, childList: true, attributeFilter: ['aria-pressed'] });
    point();
    return () => {
      observer.disconnect();
      pointed?.removeAttribute('data-pointed');
    };
  }, [area, selectors.join()]);

  return label;
}
