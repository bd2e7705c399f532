import type { Session } from '../../common/wire.ts';
import { callApi, PATIENT_MS } from '../api.ts';
import { codeOf } from '../refusals.ts';
import { callAsPlayer, keepSession } from '../session.ts';
import { stored } from '../stored.ts';

/** A classroom's computer is used by many. */
const KEPT_DEVICE_TOKENS = 40;

const devices = stored<[name: string, token: string][]>('localStorage', 'devices');
const keyOf = (name: string): string => name.trim().normalize('NFKC').toUpperCase().toLowerCase();

function enter({ device, ...session }: Session): void {
  const key = keyOf(session.player.name);
  const others = (devices.read() ?? []).filter(([name]) => name !== key);
  if (device) devices.write([...others.slice(1 - KEPT_DEVICE_TOKENS), [key, device]]);
  keepSession(session);
}

export async function signUp(name: string, password: string): Promise<void> {
  enter(await callAsPlayer('accounts', { body: { name, password }, timeoutMs: PATIENT_MS }));
}

export async function logIn(name: string, password: string): Promise<void> {
  const device = new Map(devices.read()).get(keyOf(name));
  enter(await callApi('sessions', { body: { name, password, device }, timeoutMs: PATIENT_MS }));
}

export async function logOut(): Promise<void> {
  await callAsPlayer('sessions/current', { method: 'DELETE' }).catch((error) => {
    if (codeOf(error) !== 'unauthorized') throw error;
  });
  keepSession(null);
}

export async function changePassword(password: string, newPassword: string): Promise<void> {
  await callAsPlayer('me/password', {
    method: 'PUT',
    body: { password, newPassword },
    timeoutMs: PATIENT_MS,
  });
}

export async function deleteMe(password: string): Promise<void> {
  await callAsPlayer('me', { method: 'DELETE', body: { password }, timeoutMs: PATIENT_MS });
  keepSession(null);
}
