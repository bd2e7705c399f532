// Small pieces that several of the TV's screens share.
import type { ComponentChildren, VNode } from 'preact';
import type { Player } from '../../../common/wire.ts';
import { nameOf } from '../../strings.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { WithNames } from '../../ui/Name.tsx';
import { text } from './strings.ts';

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

/** Tells the room what is happening. `earlier` is a smaller line above it. A screen reader is not told each tick. */
export function Caption(props: {
  earlier?: VNode | null;
  isTicking?: boolean;
  children?: ComponentChildren;
}): VNode {
  return (
    <div class="tv-caption" role={props.isTicking ? 'timer' : 'status'}>
      {props.earlier}
      <strong>{props.children}</strong>
    </div>
  );
}

/** Covers a table whose match has ended. */
export function WinnerCard(props: {
  winners: Player[];
  headline: string;
  children?: ComponentChildren;
}): VNode {
  return (
    <section class="tv-winner">
      <div>
        {props.winners.map((player) => (
          <Avatar key={player.id} player={player} />
        ))}
      </div>
      <h2>
        <WithNames text={props.headline} players={props.winners} />
      </h2>
      {props.children}
    </section>
  );
}

export function PageNumber({ page, pages }: { page: number; pages: number }): VNode | null {
  return pages > 1 ? <span class="tv-page">{text().page(page, pages)}</span> : null;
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
