import type { VNode } from 'preact';
import { gameEntry } from '../games/index.ts';
import { holdingsPath, queuePath } from '../paths.ts';
import { text as shared } from '../strings.ts';
import { type Action, useAction } from '../ui/useAction.ts';
import { OpenTableButton } from './OpenTableButton.tsx';
import { SoloButtons } from './SoloButtons.tsx';
import { text } from './strings.ts';

function Opponents({ game, action }: { game: string; action: Action }): VNode {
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

export function Hero({ game }: { game: string }): VNode {
  const { art, seats, text: about } = gameEntry(game);
  const action = useAction();
  return (
    <section class="hero">
      <img src={art} alt="" />
      <h1>{about().title}</h1>
      <p class="tagline">{about().tagline}</p>
      <div class="hero-choices">
        {seats === 1 ? (
          <SoloButtons game={game} action={action} />
        ) : (
          <Opponents game={game} action={action} />
        )}
        {about().holdings && (
          <a class="button is-large" href={holdingsPath(game)}>
            {about().holdings}
          </a>
        )}
      </div>
      <p class="problem" role="alert">
        {action.problem}
      </p>
    </section>
  );
}
