import './lobby.css';
import type { VNode } from 'preact';
import { FEATURED_GAME, gameEntry } from '../games/index.ts';
import { me } from '../session.ts';
import { nameOf, text as shared } from '../strings.ts';
import { Avatar } from '../ui/Avatar.tsx';
import { Icon } from '../ui/Icon.tsx';
import { askName } from '../ui/NameDialog.tsx';
import { LanguageButton, TopBar } from '../ui/TopBar.tsx';
import { CodeForm } from './CodeForm.tsx';
import { Hero } from './Hero.tsx';
import { OwnTables } from './OwnTables.tsx';
import { text } from './strings.ts';
import { TableList } from './TableList.tsx';

function NameButton(): VNode {
  const player = me.value;
  return (
    <button
      type="button"
      class="button is-plain name-button"
      title={shared().changeName}
      onClick={askName}
    >
      {player && <Avatar player={player} />}
      <span class="one-line">{player ? nameOf(player) : shared().pickName}</span>
    </button>
  );
}

function Highlights({ game }: { game: string }): VNode {
  return (
    <ul class="highlights">
      {gameEntry(game)
        .highlights()
        .map(({ icon, color, title, detail }) => (
          <li key={title} class="panel" style={{ '--accent': color }}>
            <Icon path={icon} color={color} />
            <strong>{title}</strong>
            <small class="quiet">{detail}</small>
          </li>
        ))}
    </ul>
  );
}

export function LobbyPage(): VNode {
  return (
    <>
      <TopBar>
        <span class="spacer" />
        <LanguageButton />
        <NameButton />
      </TopBar>
      <main class="lobby">
        <OwnTables />
        <Hero game={FEATURED_GAME} />
        <Highlights game={FEATURED_GAME} />
        <TableList />
        <CodeForm />
      </main>
      <footer class="credits quiet">
        {text().iconsBy} <a href="https://game-icons.net">game-icons.net</a> (
        <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>)
      </footer>
    </>
  );
}
