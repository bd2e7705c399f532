import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '@colyseus/sdk';
import type { TableSnapshot } from '../../common/tableState.ts';
import type { Admission } from '../../common/wire.ts';
import { withTimeout } from '../Failure.ts';
import type { MatchNotes } from './MatchNotes.ts';
import { nullIfRefused, type Soak } from './Soak.ts';

const WATCH_MS = 5000;

/** A new guest watches for a while through the SDK, so that both kinds of socket come and go. */
export async function watch(
  soak: Soak,
  code: string,
  notes: MatchNotes,
  played: Promise<unknown>,
): Promise<void> {
  const admission = await soak
    .call<Admission>(`tables/${code}/join`, await soak.signIn('Spectator'), { watch: true })
    .catch(nullIfRefused('no_such_table'));
  if (!admission) return;
  const { url } = await soak.server.up;
  const joining = new Client(url).consumeSeatReservation<TableSnapshot>(admission.reservation);
  // A kill voids the reservation.
  const room = await withTimeout(joining, 'Opening a socket').catch(() => null);
  if (!room) return;
  room.reconnection.enabled = false;
  room.onMessage('*', () => {});
  room.onStateChange(({ matchId, seedHash, step, events, phase }: TableSnapshot) =>
    notes.noteState({ matchId, seedHash, step, phase, events: JSON.parse(events || '[]') }),
  );
  soak.count('Spectators');
  await Promise.race([played, sleep(WATCH_MS)]);
  room.onStateChange.clear();
  if (room.connection.isOpen) void room.leave();
}
