// Who this tab is playing as.
import { computed, signal } from '@preact/signals';
import type { Session } from '../common/wire.ts';
import { type Call, callApi } from './api.ts';
import { codeOf } from './refusals.ts';
import { stored } from './stored.ts';

const ofBrowser = stored<Session>('localStorage', 'session');
/** A second guest lives in one tab, so that one browser can play both sides. */
const ofTab = stored<Session>('sessionStorage', 'session');

let home = ofTab.read() ? ofTab : ofBrowser;
const session = signal(home.read());

export const me = computed(() => session.value?.player ?? null);

function keep(next: Session): void {
  home.write(next);
  session.value = next;
}

async function signIn(name: string): Promise<void> {
  keep(await callApi('guests', { body: { name } }));
}

/** Picks up a sign-in that another tab has made since this one loaded. */
export function isSignedIn(): boolean {
  session.value ??= home.read();
  return session.value !== null;
}

export async function callAsPlayer<Reply>(route: string, call: Call = {}): Promise<Reply> {
  const used = session.value;
  try {
    return await callApi(route, { ...call, token: used?.token });
  } catch (error) {
    if (!used || codeOf(error) !== 'unauthorized') throw error;
    // The server no longer knows this guest, so they start again under the same name.
    const latest = home.read();
    if (latest && latest.token !== used.token) session.value = latest;
    else await signIn(used.player.name);
    return callApi(route, { ...call, token: session.value?.token });
  }
}

export async function setName(name: string): Promise<void> {
  if (isSignedIn()) keep(await callAsPlayer('me', { method: 'PATCH', body: { name } }));
  else await signIn(name);
}

export async function becomeSecondGuest(name: string): Promise<void> {
  const guest = await callApi<Session>('guests', { body: { name } });
  home = ofTab;
  keep(guest);
}
