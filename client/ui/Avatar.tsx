import type { VNode } from 'preact';
import { lookOf } from './avatars.ts';
import { Icon } from './Icon.tsx';

/** A player without an id is a free seat. */
export function Avatar({ player }: { player: { id: string } }): VNode {
  if (!player.id) return <span class="avatar is-free" />;
  return (
    <span class="avatar">
      <Icon {...lookOf(player)} />
    </span>
  );
}
