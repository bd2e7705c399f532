// Small pieces that several of the TV's screens share.
import type { ComponentChildren, VNode } from 'preact';
import type { Player } from '../../../common/wire.ts';
import { nameOf } from '../../strings.ts';
import { Avatar } from '../../ui/Avatar.tsx';

/** A table with no game on it. */
export function EmptyFelt({ children }: { children?: ComponentChildren }): VNode {
  return (
    <div class="tv-stage">
      <div class="felt">
        <div class="felt-layout">{children}</div>
      </div>
    </div>
  );
}

/** Tells the room what is happening. `earlier` is a smaller line above it. */
export function Caption(props: { earlier?: VNode | null; children?: ComponentChildren }): VNode {
  return (
    <div class="tv-caption" role="status">
      {props.earlier}
      <strong>{props.children}</strong>
    </div>
  );
}

/** An avatar and a name. A long name gets a second line, since a TV has no tooltips. */
export function Member({ player }: { player: Player }): VNode {
  return (
    <>
      <Avatar player={player} />
      <span class="tv-name" translate={false}>
        {nameOf(player)}
      </span>
    </>
  );
}
