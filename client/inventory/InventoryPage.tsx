import type { FunctionComponent, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useRoute } from 'preact-iso';
import type { ActionResult } from '../../common/inventory.ts';
import { accountPath } from '../account/destination.ts';
import type { GameEntry } from '../games/entry.ts';
import { GAMES_ON_OFFER, gameEntry } from '../games/index.ts';
import { OwnTables } from '../lobby/OwnTables.tsx';
import { PlayButtons } from '../lobby/PlayButtons.tsx';
import { me, setProfile } from '../session.ts';
import { text } from '../strings.ts';
import { NameForm } from '../ui/NameForm.tsx';
import { BackToLobby, LoadFailed, NoticePage } from '../ui/NoticePage.tsx';
import { SitePage } from '../ui/SitePage.tsx';
import { Loading, WhenLoaded } from '../ui/States.tsx';
import { useAction } from '../ui/useAction.ts';
import { BUTTON_KEYS, useSinglePress } from '../ui/useSinglePress.ts';
import { useFetched } from '../useFetched.ts';
import type { InventoryProps } from './useInventory.ts';
import { useOnward } from './useOnward.ts';
import { WaysToPlay } from './WaysToPlay.ts';

type Page = FunctionComponent<InventoryProps>;

function Owned({
  game,
  load,
}: {
  game: string;
  load: NonNullable<GameEntry['loadInventory']>;
}): VNode {
  const fetched = useFetched<ActionResult>(`holdings/${game}`);
  const [loaded, setLoaded] = useState<{ Page: Page } | 'failed' | null>(null);
  const { title, holdings: heading = '' } = gameEntry(game).text();
  const action = useAction();
  const ways = {
    buttons: <PlayButtons hasInvite game={game} action={action} />,
    problem: action.problem,
    goOn: useOnward(game),
  };
  useSinglePress(BUTTON_KEYS);

  useEffect(() => {
    load().then(
      (Page) => setLoaded({ Page }),
      () => setLoaded('failed'),
    );
  }, [load]);

  if (loaded === 'failed') return <LoadFailed />;
  return (
    <SitePage title={heading} kind="holdings">
      <h1 class="page-title">
        {heading} <small class="quiet">{title}</small>
      </h1>
      <OwnTables only={game} />
      <WaysToPlay.Provider value={ways}>
        <WhenLoaded fetched={fetched}>
          {({ holdings }) =>
            loaded ? <loaded.Page game={game} initial={holdings} /> : <Loading />
          }
        </WhenLoaded>
      </WaysToPlay.Provider>
      {!me.value?.account && (
        <a class="button keep-these" href={accountPath('signup')}>
          {text().keepHoldings}
        </a>
      )}
    </SitePage>
  );
}

/** The frame around a game's page for what a player owns. */
export function InventoryPage(): VNode {
  const { game = '' } = useRoute().params;
  const load = GAMES_ON_OFFER.includes(game) && gameEntry(game).loadInventory;
  if (load && me.value) return <Owned key={game} game={game} load={load} />;
  return (
    <NoticePage title={load ? text().nameTitle : text().noSuchPage}>
      {load ? <NameForm onName={setProfile} /> : <BackToLobby />}
    </NoticePage>
  );
}
