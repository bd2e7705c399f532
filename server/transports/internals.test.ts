// These fail if a new version of Colyseus renames a private field that `internals.ts` relies on.
import { matchMaker } from '@colyseus/core';
import { expect, test } from 'vitest';
import { useServer } from '../testing/harness.ts';
import { cancelReservations, listingOf } from './internals.ts';

const server = useServer();

test('a room’s listing is the one that the matchmaker finds', async () => {
  const { code } = await server.table();
  expect(await matchMaker.query({ roomId: code })).toEqual([listingOf(server.room(code))]);
});

test('a cancelled reservation is no longer held', async () => {
  const { code } = await server.table();
  const ada = await server.guest('Ada');
  const { reservation } = (await ada.api(`/api/tables/${code}/join`, { watch: true })).body;
  const room = server.room(code);
  expect(room.hasReservedSeat(reservation.sessionId)).toBe(true);
  cancelReservations(room);
  expect(room.hasReservedSeat(reservation.sessionId)).toBe(false);
});

test('two tables of one game share a handshake', async () => {
  const tables = [await server.table(), await server.table()];
  const [one, other] = tables.map(({ code }) => server.room(code)._serializer.handshake());
  expect(one).toBe(other);
});

test('tables share their buffers and handlers, and a newcomer still gets their own table’s state', async () => {
  const tables = [await server.table(), await server.table()];
  const [one, other] = tables.map(({ code }) => server.room(code));
  expect(one._serializer.encoder.sharedBuffer).toBe(other._serializer.encoder.sharedBuffer);
  expect(one.onMessageEvents.events).toBe(other.onMessageEvents.events);
  const first = Buffer.from(one._serializer.getFullState());
  expect(other._serializer.getFullState().buffer).toBe(one._serializer.fullEncodeBuffer.buffer);
  expect(Buffer.from(one._serializer.getFullState())).toEqual(first);
});
