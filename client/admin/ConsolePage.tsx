import '../ui/site.css';
import './console.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { KnownPlayer, LiveTable } from '../../common/admin.ts';
import { type Call, PATIENT_MS } from '../api.ts';
import { BASE_PATH } from '../paths.ts';
import { explain } from '../refusals.ts';
import { nameOf } from '../strings.ts';
import { Confirm } from '../ui/Confirm.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { useTitle } from '../ui/SitePage.tsx';
import { Loading } from '../ui/States.tsx';
import { LanguageButton, TopBar } from '../ui/TopBar.tsx';
import { useAction } from '../ui/useAction.ts';
import { AnnouncementForm } from './AnnouncementForm.tsx';
import { LogInForm } from './LogInForm.tsx';
import { Log, Players, Servers, Tables } from './panels.tsx';
import { text } from './strings.ts';
import { callConsole, useOverview } from './useOverview.ts';

type Question = Omit<Parameters<typeof Confirm>[0], 'onClose'>;

export function ConsolePage(): VNode {
  const [search, setSearch] = useState('');
  const [question, setQuestion] = useState<Question | null>(null);
  const [reset, setReset] = useState<{ name: string; password: string } | null>(null);
  const { overview, failure, refresh } = useOverview(search);
  const action = useAction();
  useTitle(text().title);

  const order = (route: string, call: Call): Promise<void> =>
    action.run(() => callConsole(route, call).finally(refresh));

  function closeTable({ code }: LiveTable): void {
    setQuestion({
      title: text().closeQuestion(code),
      hint: text().closeHint,
      action: text().closeTable,
      onConfirm: () => order(`tables/${code}`, { method: 'DELETE' }),
    });
  }

  function switchBan(player: KnownPlayer): void {
    const route = `players/${player.id}/ban`;
    if (player.banned) return void order(route, { method: 'DELETE' });
    setQuestion({
      title: text().banQuestion(nameOf(player)),
      hint: text().banHint,
      action: text().ban,
      onConfirm: () => order(route, { method: 'PUT' }),
    });
  }

  function resetPassword(player: KnownPlayer): void {
    const work = async (): Promise<void> => {
      const call = { body: {}, timeoutMs: PATIENT_MS };
      const answer = await callConsole<{ password: string }>(`players/${player.id}/password`, call);
      setReset({ name: nameOf(player), ...answer });
    };
    setQuestion({
      title: text().resetQuestion(nameOf(player)),
      hint: text().resetHint,
      action: text().reset,
      onConfirm: () => action.run(work),
    });
  }

  const isLoggedOut = failure === 'unauthorized';
  const problem =
    action.problem ||
    (failure && explain(failure)) ||
    (overview?.databaseUp === false && text().noDatabase) ||
    (overview?.redisUp === false && text().noRedis);
  const playerActions = { onBan: switchBan, onReset: resetPassword };
  return (
    <div class="site">
      <TopBar>
        <span class="spacer" />
        <a
          class="button is-plain"
          href={`${BASE_PATH}admin/monitor/`}
          target="_blank"
          rel="noopener"
        >
          {text().monitor}
        </a>
        <LanguageButton />
      </TopBar>
      <main class="console">
        <h1 class="page-title">{text().title}</h1>
        {isLoggedOut && <LogInForm onDone={refresh} />}
        {problem && !isLoggedOut && (
          <p class="problem panel" role="alert">
            {problem}
          </p>
        )}
        {!overview && !failure && <Loading />}
        {overview && !isLoggedOut && (
          <>
            <Servers overview={overview} />
            <AnnouncementForm current={overview.announcement} order={order} />
            <input
              type="search"
              maxLength={100}
              aria-label={text().search}
              placeholder={text().search}
              onInput={(event) => setSearch(event.currentTarget.value)}
            />
            <div class="console-columns">
              <Tables overview={overview} onClose={closeTable} />
              <Players
                title={search.trim() ? text().playersFound : text().playersOnline}
                players={overview.players}
                {...playerActions}
              />
            </div>
            {overview.banned.length > 0 && (
              <Players title={text().banned} players={overview.banned} {...playerActions} />
            )}
            <Log overview={overview} />
          </>
        )}
      </main>
      {question && <Confirm {...question} onClose={() => setQuestion(null)} />}
      {reset && (
        <Dialog title={text().newPassword(reset.name)} onClose={() => setReset(null)}>
          <code class="new-password">{reset.password}</code>
          <p class="quiet">{text().newPasswordHint}</p>
        </Dialog>
      )}
    </div>
  );
}
