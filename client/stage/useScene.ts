import { useSignal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { TableView } from '../table/TableView.ts';
import type { Callout } from './Kit.ts';
import { type Art, type Director, Production } from './Production.ts';

/** Puts a scene on the element that gets `felt` as its ref, and feeds it the table's events. */
export function useScene<GameArt extends Art>(
  table: TableView,
  director: Director<GameArt>,
): { felt: RefObject<HTMLDivElement | null>; callout: Callout | null; layout(): void } {
  const felt = useRef<HTMLDivElement>(null);
  const production = useRef<Production<GameArt>>(null);
  const callout = useSignal<Callout | null>(null);
  const layout = (): void => production.current?.layout();

  useLayoutEffect(() => {
    const made = new Production(felt.current as HTMLElement, table, director, callout);
    production.current = made;
    table.playback.scene = made;
    return () => {
      table.playback.scene = null;
      made.destroy();
    };
  }, [table]);

  // Any render may have moved the anchors.
  useLayoutEffect(layout);

  return { felt, callout: callout.value, layout };
}
