// Who this tab is playing as.
import { computed, signal } from '@preact/signals';
import { BANNED_HEADER, type Player, RENEWED_TOKEN_HEADER, type Session } from '../common/wire.ts';
import { againIfUnanswered, type Call, callApi } from './api.ts';
import { codeOf } from './refusals.ts';
import { stored } from './stored.ts';

const ofBrowser = stored<Session>('localStorage', 'session');
/** A session for this tab alone, so that one browser can play both sides with a second guest. */
const ofTab = stored<Session>('sessionStorage', 'session');

let home = ofTab.read() ? ofTab : ofBrowser;
const session = signal(home.read());

export const me = computed(() => session.value?.player ?? null);

const bannedId = signal<string | undefined>(undefined);
export const isBanned = computed(() => me.value !== null && me.value.id === bannedId.value);

// Logging in or out in one tab does so in the others.
addEventListener('storage', () => {
  const latest = home.read();
  if (JSON.stringify(latest) !== JSON.stringify(session.value)) session.value = latest;
});

export function keepSession(next: Session | null): void {
  home.write(next);
  session.value = next;
}

/** Adds this tab's token to a call, if it has one, and keeps the renewed one that may come back. */
export function signed(call: Call): Call {
  const token = session.value?.token;
  const playerId = me.value?.id;
  function onResponse(response: Response): void {
    if (response.headers.has(BANNED_HEADER)) bannedId.value = playerId;
    const renewed = response.headers.get(RENEWED_TOKEN_HEADER);
    if (renewed && session.value && session.value.token === token)
      keepSession({ ...session.value, token: renewed });
  }
  return { ...call, token, onResponse };
}

/** Calls a route with this tab's token, and signs the tab out if the server no longer knows its log-in. */
export async function callAsPlayer<Reply>(route: string, call: Call = {}): Promise<Reply> {
  const sent = signed(call);
  try {
    return await callApi(route, sent);
  } catch (error) {
    if (codeOf(error) === 'unauthorized' && session.value?.token === sent.token) {
      // Only the `me` route proves that the log-in has ended. An interrupted long poll gets this
      // code too.
      if (route === 'me') keepSession(null);
      else await refreshMe();
    }
    throw error;
  }
}

function keepPlayer({ player }: { player: Player }): void {
  const current = session.value;
  if (current?.player.id !== player.id) return;
  // Only `me` shows that a ban is lifted. Routes that need no log-in never mention one.
  bannedId.value = undefined;
  keepSession({ ...current, player });
}

/** Picks up what was changed on another device. */
export async function refreshMe(): Promise<void> {
  if (session.value) await callAsPlayer<{ player: Player }>('me').then(keepPlayer, () => {});
}

/** Changes the player, or signs a new guest in if there is none. */
export async function setProfile(body: { name?: string; avatar?: string }): Promise<void> {
  if (!session.value) return keepSession(await callApi('guests', { body }));
  const change = (): Promise<{ player: Player }> => callAsPlayer('me', { method: 'PATCH', body });
  keepPlayer(await againIfUnanswered(change));
}

export async function becomeSecondGuest(body: { name: string; avatar?: string }): Promise<void> {
  const guest = await callApi<Session>('guests', { body });
  home = ofTab;
  keepSession(guest);
}
