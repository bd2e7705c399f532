import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { LogEntry } from '../table/LogEntry.tsx';
import type { PanelProps } from './ReviewPanel.tsx';
import { text } from './strings.ts';

/** The game's log up to the step on show, so that it spoils nothing. */
export function MoveLog({ replay, players, client }: PanelProps): VNode {
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void log.current?.scrollTo(0, log.current.scrollHeight));
  return (
    <section class="moves">
      <header>
        <h2>{text().moves}</h2>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <div ref={log} class="talk-log" tabIndex={0} role="log" aria-label={text().moves}>
        {replay.frames
          .slice(0, replay.step.value)
          .flatMap(({ state, events, secrets }) =>
            events.map((event, index) => (
              <LogEntry
                key={`${state.step} ${index}`}
                line={client.describe(event, players, secrets)}
                players={players}
              />
            )),
          )}
      </div>
    </section>
  );
}
