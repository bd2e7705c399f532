// Everything that a program can be written against, as lines of text.
import { Metadata } from '@colyseus/schema';
import * as z from 'zod/mini';
import { DEALING_REFUSALS } from '../../common/games/arena/dealings.ts';
import { ARENA_REFUSALS } from '../../common/games/arena/rules.ts';
import { SEATING_REFUSALS } from '../../common/games/arena/types.ts';
import { COLLECTION_REFUSALS } from '../../common/games/defense/collection.ts';
import { DEFENSE_REFUSALS } from '../../common/games/defense/legality.ts';
import { FLIP_REFUSALS } from '../../common/games/flip/rules.ts';
import { GAMES } from '../../common/games/index.ts';
import { MONORAIL_REFUSALS } from '../../common/games/monorail/legality.ts';
import { ROULETTE_REFUSALS } from '../../common/games/roulette/legality.ts';
import { REFUSALS } from '../../common/refusals.ts';
import { CLOSE_CODES } from '../../common/wire.ts';
import { REQUESTS } from '../../server/table/requests.ts';
import { ServerProcess } from '../../server/testing/ServerProcess.ts';

const ALL_REFUSALS = [
  REFUSALS,
  FLIP_REFUSALS,
  COLLECTION_REFUSALS,
  DEFENSE_REFUSALS,
  DEALING_REFUSALS,
  ARENA_REFUSALS,
  SEATING_REFUSALS,
  ROULETTE_REFUSALS,
  MONORAIL_REFUSALS,
];

/** Each field of a JSON value, with the kind of what it holds. */
function shapeOf(value, path) {
  if (Array.isArray(value)) return value.flatMap((entry) => shapeOf(entry, `${path}[]`));
  if (value === null) return [];
  if (typeof value !== 'object') return [`${path}: ${typeof value}`];
  return Object.entries(value).flatMap(([name, entry]) => shapeOf(entry, `${path}.${name}`));
}

/** The required fields are one line, so that a new one is a change, and an optional one is not. */
function inputOf(format, path) {
  const { properties = {}, required = [] } = z.toJSONSchema(format, { io: 'input' });
  const fields = Object.entries(properties).map(([name, { type }]) => `${path}.${name}: ${type}`);
  return [`${path} requires (${required.toSorted()})`, ...fields];
}

function fieldsOf(Kind, path) {
  return Object.entries(Metadata.getFields(Kind)).flatMap(([name, type]) => {
    const [collection, held] = typeof type === 'object' ? Object.entries(type)[0] : ['', type];
    const field = `${path}.${name}${{ '': '', array: '[]', map: '{}' }[collection]}`;
    return typeof held === 'string' ? `${field}: ${held}` : fieldsOf(held, field);
  });
}

function routesIn(router, prefix = '') {
  return router.stack.flatMap(({ route, handle, matchers }) => {
    if (route)
      return Object.keys(route.methods).map(
        (method) => `route ${method.toUpperCase()} ${prefix}${route.path}`,
      );
    if (!handle.stack) return [];
    // Express keeps no mount path, only a test for it. Colyseus's monitor is not ours to promise.
    const mount = ['/', '/admin/api', '/api'].find((path) => matchers[0](path));
    return mount ? routesIn(handle, prefix + mount.replace(/\/$/, '')) : [];
  });
}

async function flags() {
  const helpOf = async (...command) => (await ServerProcess.run([...command, '--help'])).stdout;
  const commands = [...(await helpOf()).matchAll(/^ {2}([a-z]+) /gm)].map(([, name]) => name);
  const lines = commands
    .filter((name) => name !== 'help')
    .map(async (name) => {
      const settings = (await helpOf(name)).matchAll(/^ {2}(?:-\w, )?(--[\w-]+)|(CHAMBERS_\w+)/gm);
      return [
        `command ${name}`,
        ...[...settings].map(([, flag, variable]) => `command ${name} ${flag ?? variable}`),
      ];
    });
  return (await Promise.all(lines)).flat();
}

async function tableOf(server, player, game) {
  await player.open({ game, visibility: 'private' });
  const room = server.room(player.code);
  await player.ask('chat', { text: 'Hello' });
  const { formats, keeper } = GAMES[game];
  const lines = [
    ...Object.keys(room.onMessageEvents.events)
      .filter((type) => type !== '*')
      .map((type) => `request ${game} ${type}`),
    ...Object.entries({ ...REQUESTS, ...formats.moves }).flatMap(([type, format]) =>
      inputOf(format, `request ${game} ${type}`),
    ),
    ...Object.entries(keeper?.actions ?? {}).flatMap(([name, { format }]) =>
      inputOf(format, `action ${game} ${name}`),
    ),
    ...fieldsOf(room.state.constructor, `state ${game}`),
    ...shapeOf((await player.room.request('chatHistory')).lines[0], 'message chat'),
    ...shapeOf(keeper?.catalog ?? null, `catalog ${game}`),
    ...(room.secretMessage ? [`message ${game} ${room.secretMessage}`] : []),
  ];
  await player.room.leave();
  return lines;
}

/** `replies` are those of `repliesOf`. The player needs a character. */
export async function surfaceOf(server, player, replies) {
  const lines = [
    ...(await flags()),
    ...routesIn(server.running.app.router),
    ...Object.entries(replies).flatMap(([route, reply]) => shapeOf(reply, `reply ${route}`)),
    ...ALL_REFUSALS.flatMap(Object.keys).map((code) => `refusal ${code}`),
    ...Object.entries(CLOSE_CODES).map(([name, code]) => `close ${code} ${name}`),
  ];
  for (const game of Object.keys(GAMES)) lines.push(...(await tableOf(server, player, game)));
  return [...new Set(lines)].sort();
}
