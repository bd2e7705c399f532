import type { VNode } from 'preact';
import { gameEntry } from '../games/index.ts';
import { queuePath } from '../paths.ts';
import { text as shared } from '../strings.ts';
import type { Action } from '../ui/useAction.ts';
import { OpenTableButton } from './OpenTableButton.tsx';
import { text } from './strings.ts';

/** The buttons that start a game. */
export function PlayButtons({ game, action }: { game: string; action: Action }): VNode {
  if (gameEntry(game).seats.max === 1) {
    return (
      <>
        <OpenTableButton isMain action={action} request={{ game, visibility: 'public' }}>
          {text().playSolo}
        </OpenTableButton>
        <OpenTableButton action={action} request={{ game, visibility: 'private' }}>
          {text().playInPrivate}
        </OpenTableButton>
      </>
    );
  }
  return (
    <>
      <a class="button is-large is-brass" href={queuePath(game)}>
        {shared().findOpponent}
      </a>
      <OpenTableButton action={action} request={{ game, visibility: 'private' }}>
        {text().inviteFriend}
      </OpenTableButton>
      <OpenTableButton action={action} request={{ game, opponent: 'house' }}>
        {text().playHouse}
      </OpenTableButton>
    </>
  );
}
