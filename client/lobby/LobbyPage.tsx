import './lobby.css';
import type { VNode } from 'preact';
import { useRoute } from 'preact-iso';
import { FEATURED_GAME, GAMES_ON_OFFER } from '../games/index.ts';
import { SitePage } from '../ui/SitePage.tsx';
import { useAction } from '../ui/useAction.ts';
import { CodeForm } from './CodeForm.tsx';
import { GameCards } from './GameCards.tsx';
import { Hero } from './Hero.tsx';
import { OpenTableButton } from './OpenTableButton.tsx';
import { OwnTables } from './OwnTables.tsx';
import { text } from './strings.ts';
import { TableList } from './TableList.tsx';

function OpenPublicTable({ game }: { game: string }): VNode {
  const action = useAction();
  return (
    <div class="open-public">
      <OpenTableButton action={action} request={{ game, visibility: 'public' }}>
        {text().openTable}
      </OpenTableButton>
      <p class="problem" role="alert">
        {action.problem}
      </p>
    </div>
  );
}

export function LobbyPage(): VNode {
  const { query } = useRoute();
  const chosen = GAMES_ON_OFFER.find((name) => name === query.game);
  const game = chosen ?? FEATURED_GAME;
  return (
    <SitePage title={null} kind="lobby">
      <OwnTables />
      <Hero key={game} game={game} />
      <GameCards except={game} />
      <TableList game={chosen} />
      <section class="panel ways-in">
        <CodeForm />
        <OpenPublicTable game={game} />
      </section>
    </SitePage>
  );
}
