import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLocation } from 'preact-iso';
import type { Admission, TableRequest } from '../../common/wire.ts';
import { gameEntry } from '../games/index.ts';
import { tablePath } from '../paths.ts';
import { codeOf, explain } from '../refusals.ts';
import { callAsPlayer } from '../session.ts';
import { ensureName } from '../ui/NameDialog.tsx';
import { text } from './strings.ts';

export function Hero({ game }: { game: string }): VNode {
  const { route } = useLocation();
  const { art, text: about } = gameEntry(game);
  const isBusy = useSignal(false);
  const refused = useSignal('');

  async function open(options: Omit<TableRequest, 'game'>): Promise<void> {
    if (isBusy.value || !(await ensureName())) return;
    isBusy.value = true;
    try {
      const { code } = await callAsPlayer<Admission>('tables', { body: { game, ...options } });
      route(tablePath(code));
    } catch (error) {
      refused.value = codeOf(error);
      isBusy.value = false;
    }
  }

  const choice = (label: string, options: Omit<TableRequest, 'game'>, style = ''): VNode => (
    <button
      type="button"
      class={`button is-large ${style}`}
      aria-busy={isBusy.value}
      onClick={() => open(options)}
    >
      {label}
    </button>
  );

  return (
    <section class="hero">
      <img src={art} alt="" />
      <h1>{about().title}</h1>
      <p class="tagline">{about().tagline}</p>
      <div class="hero-choices">
        {choice(text().playHouse, { opponent: 'house' }, 'is-brass')}
        {choice(text().inviteFriend, { visibility: 'private' })}
        {choice(text().openTable, { visibility: 'public' })}
      </div>
      <p class="problem" role="alert">
        {refused.value && explain(refused.value)}
      </p>
    </section>
  );
}
