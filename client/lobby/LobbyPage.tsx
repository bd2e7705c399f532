import './doors.css';
import './lobby.css';
import puzzle from 'game-icons/jigsaw-piece';
import type { VNode } from 'preact';
import { useRoute } from 'preact-iso';
import { FEATURED_GAME, GAMES_ON_OFFER } from '../games/index.ts';
import { LessonOffer } from '../lessons/LessonOffer.tsx';
import { ALONE_PATH } from '../paths.ts';
import { text as shared } from '../strings.ts';
import { SitePage } from '../ui/SitePage.tsx';
import { useAction } from '../ui/useAction.ts';
import { DoorTitle } from './DoorTitle.tsx';
import { GameCards } from './GameCards.tsx';
import { Hero } from './Hero.tsx';
import { OpenTableButton } from './OpenTableButton.tsx';
import { OwnParties } from './OwnParties.tsx';
import { OwnTables } from './OwnTables.tsx';
import { text } from './strings.ts';
import { TableList } from './TableList.tsx';
import { WithFriends } from './WithFriends.tsx';

function AloneDoor(): VNode {
  return (
    <a class="panel door alone-door" href={ALONE_PATH}>
      <DoorTitle icon={puzzle} title={shared().playAlone} />
      <p class="quiet door-hint">{text().aloneHint}</p>
    </a>
  );
}

function OpenPublicTable({ game }: { game: string }): VNode {
  const action = useAction();
  return (
    <section class="panel open-public">
      <h2>{text().openTitle}</h2>
      <small class="quiet">{text().openHint}</small>
      <OpenTableButton action={action} request={{ game, visibility: 'public' }}>
        {text().openTable}
      </OpenTableButton>
      <p class="problem" role="alert">
        {action.problem}
      </p>
    </section>
  );
}

export function LobbyPage(): VNode {
  const { query } = useRoute();
  const chosen = GAMES_ON_OFFER.find((name) => name === query.game);
  const game = chosen ?? FEATURED_GAME;
  return (
    <SitePage title={null} kind="lobby">
      <LessonOffer game={game} />
      <OwnParties />
      <OwnTables />
      <div class="doors">
        <Hero key={game} game={game} />
        <WithFriends game={game} />
        <AloneDoor />
      </div>
      <GameCards except={game} />
      <TableList game={chosen} />
      <OpenPublicTable game={game} />
    </SitePage>
  );
}
