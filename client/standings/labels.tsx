import './standings.css';
import type { VNode } from 'preact';
import { isHouse } from '../../common/house.ts';
import type { ShownRating } from '../../common/standings.ts';
import type { Player } from '../../common/wire.ts';
import { gameEntry } from '../games/index.ts';
import { lobbyPath, playerPath, queuePath } from '../paths.ts';
import { nameOf, text as shared } from '../strings.ts';
import { Avatar } from '../ui/Avatar.tsx';
import { BotTag } from '../ui/BotTag.tsx';
import { text } from './strings.ts';

export function ratingText({ rating, provisional }: ShownRating): string {
  return `${rating}${provisional ? '?' : ''}`;
}

export function KindTag({ player }: { player: Player }): VNode | null {
  if (player.bot) return <BotTag player={player} />;
  return player.id && !player.account ? <span class="tag is-quiet">{text().guest}</span> : null;
}

export function PlayerLink({ player }: { player: Player }): VNode {
  const hasProfile = player.id && !isHouse(player);
  return (
    <a class="player-link" href={hasProfile ? playerPath(player.id) : undefined}>
      <Avatar player={player} />
      <span class="player-name" translate={!player.id}>
        {player.id ? nameOf(player) : text().deleted}
      </span>
      <KindTag player={player} />
    </a>
  );
}

export function FindOpponent({ game }: { game: string }): VNode {
  const isSolo = gameEntry(game).seats.max === 1;
  return (
    <a class="button is-brass" href={isSolo ? lobbyPath(game) : queuePath(game)}>
      {isSolo ? shared().play : shared().findOpponent}
    </a>
  );
}
