import type { VNode } from 'preact';
import { gameEntry } from '../games/index.ts';
import { queuePath } from '../paths.ts';
import { text as shared } from '../strings.ts';
import { useAction } from '../ui/useAction.ts';
import { OpenTableButton } from './OpenTableButton.tsx';
import { text } from './strings.ts';

export function Hero({ game }: { game: string }): VNode {
  const { art, text: about } = gameEntry(game);
  const action = useAction();
  return (
    <section class="hero">
      <img src={art} alt="" />
      <h1>{about().title}</h1>
      <p class="tagline">{about().tagline}</p>
      <div class="hero-choices">
        <a class="button is-large is-brass" href={queuePath(game)}>
          {shared().findOpponent}
        </a>
        <OpenTableButton action={action} request={{ game, visibility: 'private' }}>
          {text().inviteFriend}
        </OpenTableButton>
        <OpenTableButton action={action} request={{ game, opponent: 'house' }}>
          {text().playHouse}
        </OpenTableButton>
      </div>
      <p class="problem" role="alert">
        {action.problem}
      </p>
    </section>
  );
}
