import type { VNode } from 'preact';
import type { Player } from '../../common/wire.ts';
import { text } from '../strings.ts';
import { lookOf } from './avatars.ts';
import { Icon } from './Icon.tsx';

/** Marks an account. It is drawn, so that no guest can type it into a name. */
export function Seal(): VNode {
  return (
    <svg class="seal" viewBox="0 0 16 16" role="img" aria-label={text().hasAccount}>
      <circle cx="8" cy="8" r="7.5" />
      <path d="M4.5 8.3l2.4 2.4 4.6-5" />
    </svg>
  );
}

/** A player without an id is a free seat, or someone who has deleted their account. */
export function Avatar({ player }: { player: Pick<Player, 'id' | 'avatar' | 'account'> }): VNode {
  if (!player.id) return <span class="avatar is-free" />;
  return (
    <span class="avatar" title={player.account ? text().hasAccount : undefined}>
      <Icon {...lookOf(player)} />
      {player.account && <Seal />}
    </span>
  );
}
