import popper from 'game-icons/party-popper';
import type { VNode } from 'preact';
import { useLocation } from 'preact-iso';
import type { PartyFormat } from '../../common/party/wire.ts';
import { partyPath } from '../paths.ts';
import { callAsPlayer } from '../session.ts';
import { Icon } from '../ui/Icon.tsx';
import { ensureName } from '../ui/NameDialog.tsx';
import { useAction } from '../ui/useAction.ts';
import { CodeForm } from './CodeForm.tsx';
import { text } from './strings.ts';

/** The lobby's first offer: start a party or a tournament, or type a code. */
export function PartyStart(): VNode {
  const { route } = useLocation();
  const action = useAction();

  async function start(body: { format?: PartyFormat }): Promise<void> {
    if (!(await ensureName())) return;
    const { code } = await callAsPlayer<{ code: string }>('parties', { body });
    route(partyPath(code));
  }

  return (
    <section class="panel party-start">
      <div class="party-offer">
        <Icon path={popper} color="var(--brass)" />
        <div>
          <h2>{text().partyTitle}</h2>
          <p class="quiet">{text().partyHint}</p>
        </div>
        <div class="party-buttons">
          <button
            type="button"
            class="button is-large is-brass"
            aria-busy={action.isBusy}
            onClick={() => action.run(() => start({}))}
          >
            {text().startParty}
          </button>
          <button
            type="button"
            class="button is-large"
            aria-busy={action.isBusy}
            // A Swiss takes any number of players, so it is the format to gather in.
            onClick={() => action.run(() => start({ format: 'swiss' }))}
          >
            {text().startTournament}
          </button>
        </div>
        <p class="problem" role="alert">
          {action.problem}
        </p>
      </div>
      <CodeForm />
    </section>
  );
}
