import type { FunctionComponent, VNode } from 'preact';
import { LocationProvider, lazy, Route, Router, useLocation } from 'preact-iso';
import { LobbyPage } from './lobby/LobbyPage.tsx';
import { SeatReminder } from './lobby/SeatReminder.tsx';
import { BASE_PATH } from './paths.ts';
import { QueuePage } from './queue/QueuePage.tsx';
import { text } from './strings.ts';
import { AnnouncementBar } from './ui/AnnouncementBar.tsx';
import { NameDialog } from './ui/NameDialog.tsx';
import { BackToLobby, LoadFailed, NoticePage } from './ui/NoticePage.tsx';

const onDemand = (load: () => Promise<FunctionComponent>): FunctionComponent =>
  lazy(() => load().catch(() => LoadFailed));

const PAGES: Record<string, FunctionComponent> = {
  '': LobbyPage,
  'play/:game': QueuePage,
  't/:code': onDemand(async () => (await import('./table/TablePage.tsx')).TablePage),
  'p/:code/tv': onDemand(async () => (await import('./party/tv/TvPage.tsx')).TvPage),
  'p/:code': onDemand(async () => (await import('./party/PartyPage.tsx')).PartyPage),
  'puzzles/:game/:which?': onDemand(
    async () => (await import('./puzzles/PuzzlePage.tsx')).PuzzlePage,
  ),
  'matches/:id/mistakes': onDemand(
    async () => (await import('./puzzles/MistakesPage.tsx')).MistakesPage,
  ),
  'matches/:id/:view?': onDemand(async () => (await import('./replay/ReplayPage.tsx')).ReplayPage),
  replay: onDemand(async () => (await import('./replay/RecordFilePage.tsx')).RecordFilePage),
  'learn/:game': onDemand(async () => (await import('./lessons/LessonPage.tsx')).LessonPage),
  'rankings/:game?': onDemand(
    async () => (await import('./standings/RankingsPage.tsx')).RankingsPage,
  ),
  'players/:id?': onDemand(async () => (await import('./standings/ProfilePage.tsx')).ProfilePage),
  'holdings/:game': onDemand(
    async () => (await import('./inventory/InventoryPage.tsx')).InventoryPage,
  ),
  alone: onDemand(async () => (await import('./alone/AlonePage.tsx')).AlonePage),
  'ladder/:game': onDemand(async () => (await import('./ladder/LadderPage.tsx')).LadderPage),
  account: onDemand(async () => (await import('./account/AccountPage.tsx')).AccountPage),
  admin: onDemand(async () => (await import('./admin/ConsolePage.tsx')).ConsolePage),
  signup: onDemand(async () => (await import('./account/EntryPages.tsx')).SignUpPage),
  login: onDemand(async () => (await import('./account/EntryPages.tsx')).LogInPage),
};

function NotFound(): VNode {
  return (
    <NoticePage title={text().noSuchPage}>
      <BackToLobby />
    </NoticePage>
  );
}

/** A party's TV has no player, whoever is logged in on its browser. */
function Prompts(): VNode | null {
  if (/\/p\/[^/]+\/tv$/.test(useLocation().path)) return null;
  return (
    <>
      <SeatReminder />
      <NameDialog />
    </>
  );
}

export function App(): VNode {
  return (
    <LocationProvider scope={BASE_PATH}>
      <AnnouncementBar />
      <Router>
        {[
          ...Object.entries(PAGES).map(([path, page]) => (
            <Route key={path} path={BASE_PATH + path} component={page} />
          )),
          <Route key="other" default component={NotFound} />,
        ]}
      </Router>
      <Prompts />
    </LocationProvider>
  );
}
