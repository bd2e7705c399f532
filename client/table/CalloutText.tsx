import type { VNode } from 'preact';
import type { Callout } from '../stage/SceneTools.ts';

/** The log says the same to a screen reader. */
export function CalloutText({ callout }: { callout: Callout | null }): VNode | null {
  if (!callout) return null;
  return (
    <p key={callout.text} class={`callout is-${callout.tone}`} aria-hidden="true">
      {callout.text}
    </p>
  );
}
