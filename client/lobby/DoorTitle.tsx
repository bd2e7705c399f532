import type { VNode } from 'preact';
import { Icon } from '../ui/Icon.tsx';

/** The heading of one of the lobby's three ways to play. */
export function DoorTitle({ icon, title }: { icon: string; title: string }): VNode {
  return (
    <h2 class="door-title">
      <Icon path={icon} color="var(--brass)" />
      {title}
    </h2>
  );
}
