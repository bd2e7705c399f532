import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { useServer } from '../../testing/harness.ts';

const server = useServer();

async function playerIn(game) {
  const mina = await server.guest('Mina');
  return {
    read: async () => (await mina.api(`/api/holdings/${game}`)).body.holdings,
    act: (action, input) =>
      mina.api(`/api/holdings/${game}/${action}`, { requestId: randomUUID(), ...input }),
  };
}

test('an action is refused if what it has seen has changed, but not its own retry', async () => {
  const { read, act } = await playerIn('defense');
  const seen = { squad: (await read()).squad };
  const newer = { requestId: 'newer', squad: ['archer', 'cannon'], seen };
  expect((await act('setSquad', newer)).status).toBe(200);
  expect(await act('setSquad', { squad: ['cannon', 'frost'], seen })).toMatchObject({
    status: 409,
    body: { code: 'stale_holdings' },
  });
  expect((await act('setSquad', { squad: ['frost'], seen: 'squad' })).status).toBe(400);
  expect((await read()).squad).toEqual(newer.squad);
  expect((await act('setSquad', newer)).status).toBe(200);
  expect((await act('setSquad', { squad: ['frost'] })).body.holdings.squad).toEqual(['frost']);
});

test('only the fields that were seen count, at any depth', async () => {
  const { act } = await playerIn('arena');
  const { loadout } = (await act('create', { job: 'archer', nation: 'tide' })).body.holdings
    .character;
  const statusAfter = async (character) =>
    (await act('setLoadout', { loadout, seen: { character } })).status;
  expect(await statusAfter({ loadout, weapon: null })).toBe(200);
  expect(await statusAfter({ loadout: loadout.slice(0, 1) })).toBe(409);
  expect(await statusAfter({ weapon: 'bow1' })).toBe(409);
  expect(await statusAfter(null)).toBe(409);
});
