import type { VNode } from 'preact';
import { characterOf, isHouse, strengthOf } from '../../common/house.ts';
import type { Player } from '../../common/wire.ts';
import { text } from '../strings.ts';

export function BotTag({ player }: { player: Pick<Player, 'id' | 'bot'> }): VNode | null {
  if (!player.bot) return null;
  const hasStrength = isHouse(player) && !characterOf(player);
  return <span class="tag">{hasStrength ? text().strengths[strengthOf(player)] : text().bot}</span>;
}
