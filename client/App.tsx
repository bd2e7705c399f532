import type { VNode } from 'preact';
import { LocationProvider, lazy, Route, Router } from 'preact-iso';
import { LobbyPage } from './lobby/LobbyPage.tsx';
import { BASE_PATH } from './paths.ts';
import { text } from './strings.ts';
import { NameDialog } from './ui/NameDialog.tsx';
import { BackToLobby, LoadFailed, NoticePage } from './ui/NoticePage.tsx';

const TablePage = lazy(() =>
  import('./table/TablePage.tsx').then(
    (page) => page.TablePage,
    () => LoadFailed,
  ),
);

function NotFound(): VNode {
  return (
    <NoticePage title={text().noSuchPage}>
      <BackToLobby />
    </NoticePage>
  );
}

export function App(): VNode {
  return (
    <LocationProvider scope={BASE_PATH}>
      <Router>
        <Route path={BASE_PATH} component={LobbyPage} />
        <Route path={`${BASE_PATH}t/:code`} component={TablePage} />
        <Route default component={NotFound} />
      </Router>
      <NameDialog />
    </LocationProvider>
  );
}
