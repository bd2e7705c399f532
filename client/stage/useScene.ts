import { useSignal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { TableView } from '../table/TableView.ts';
import { type Art, type SceneDefinition, SceneRunner } from './SceneRunner.ts';
import type { Callout } from './SceneTools.ts';

/** Puts a scene on the element that gets `felt` as its ref, and feeds it the table's events. */
export function useScene<GameArt extends Art>(
  table: TableView,
  definition: SceneDefinition<GameArt>,
): { felt: RefObject<HTMLDivElement | null>; callout: Callout | null; layout(): void } {
  const felt = useRef<HTMLDivElement>(null);
  const runner = useRef<SceneRunner<GameArt>>(null);
  const callout = useSignal<Callout | null>(null);
  const layout = (): void => runner.current?.layout();

  useLayoutEffect(() => {
    const made = new SceneRunner(felt.current as HTMLElement, table, definition, callout);
    runner.current = made;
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
