// The player whose data each release keeps a sample of.
import { Visitor } from '../../server/testing/Visitor.ts';

export const SETTINGS = { adminPassword: 'a sample password', metricsToken: 'a sample token' };
export const MINA = { name: 'Mina', password: 'a sample password' };

export async function logIn(server) {
  return new Visitor(server.url, (await server.api('/api/sessions', { body: MINA })).body);
}

/** What the server says of her, by route. */
export async function repliesOf(mina) {
  const routes = [
    'me',
    'me/tables',
    'players/:id',
    'players/:id/matches',
    'holdings/defense',
    'holdings/arena',
    'rankings/roulette',
    'rankings/defense',
  ];
  const replies = {};
  for (const route of routes)
    replies[route] = (await mina.api(`/api/${route.replace(':id', mina.id)}`)).body;
  return replies;
}
