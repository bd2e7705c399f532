import './lobby.css';
import type { VNode } from 'preact';
import { FEATURED_GAME } from '../games/index.ts';
import { upcomingGames } from '../games/upcoming.ts';
import { Icon } from '../ui/Icon.tsx';
import { SitePage } from '../ui/SitePage.tsx';
import { useAction } from '../ui/useAction.ts';
import { CodeForm } from './CodeForm.tsx';
import { Hero } from './Hero.tsx';
import { OpenTableButton } from './OpenTableButton.tsx';
import { OwnTables } from './OwnTables.tsx';
import { text } from './strings.ts';
import { TableList } from './TableList.tsx';

function GameCards(): VNode {
  return (
    <ul class="game-cards">
      {upcomingGames().map(({ icon, color, title, summary }) => (
        <li key={title} class="panel" style={{ '--accent': color }}>
          <Icon path={icon} color={color} />
          <span class="tag">{text().soon}</span>
          <strong>{title}</strong>
          <small class="quiet">{summary}</small>
        </li>
      ))}
    </ul>
  );
}

function OpenPublicTable(): VNode {
  const action = useAction();
  return (
    <div class="open-public">
      <OpenTableButton action={action} request={{ game: FEATURED_GAME, visibility: 'public' }}>
        {text().openTable}
      </OpenTableButton>
      <p class="problem" role="alert">
        {action.problem}
      </p>
    </div>
  );
}

export function LobbyPage(): VNode {
  return (
    <SitePage title={null} kind="lobby">
      <OwnTables />
      <Hero game={FEATURED_GAME} />
      <GameCards />
      <TableList />
      <section class="panel ways-in">
        <CodeForm />
        <OpenPublicTable />
      </section>
    </SitePage>
  );
}
