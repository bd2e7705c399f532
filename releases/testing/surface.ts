// Everything that a program can be written against, as lines of text.
import { DEALING_REFUSALS } from '../../common/games/arena/dealings.ts';
import { ARENA_REFUSALS } from '../../common/games/arena/rules.ts';
import { SEATING_REFUSALS } from '../../common/games/arena/types.ts';
import { COLLECTION_REFUSALS } from '../../common/games/defense/collection.ts';
import { DEFENSE_REFUSALS } from '../../common/games/defense/legality.ts';
import { FLIP_REFUSALS } from '../../common/games/flip/rules.ts';
import { GAMES } from '../../common/games/index.ts';
import { TURN_OF_TILES } from '../../common/games/monorail/game.ts';
import { MONORAIL_REFUSALS } from '../../common/games/monorail/legality.ts';
import { ROULETTE_REFUSALS } from '../../common/games/roulette/legality.ts';
import { REFUSALS } from '../../common/refusals.ts';
import { firstStep, nextStep } from '../../common/replay.ts';
import { CLOSE_CODES } from '../../common/wire.ts';
import { REQUESTS } from '../../server/table/requests.ts';
import { ServerProcess } from '../../server/testing/ServerProcess.ts';
import { numberedSeed, seedFor } from '../../server/testing/seeds.ts';
import { routesOf } from './routes.ts';
import { fieldsOf, inputOf, messageOf, shapeOf } from './shapes.ts';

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

async function flags() {
  const helpOf = async (...command) => (await ServerProcess.run([...command, '--help'])).stdout;
  const commands = [...(await helpOf()).matchAll(/^ {2}([a-z]+) /gm)].map(([, name]) => name);
  const lines = commands
    .filter((name) => name !== 'help')
    .map(async (name) => {
      const settings = (await helpOf(name)).matchAll(
        /^ {2}(?:-\w, )?(--[\w-]+)|\b(CHAMBERS_\w+|PORT)\b/gm,
      );
      return [
        `command ${name}`,
        ...[...settings].map(([, flag, variable]) => `command ${name} ${flag ?? variable}`),
      ];
    });
  return (await Promise.all(lines)).flat();
}

/** The other events are in the frozen records. */
function forfeitOf(game) {
  const { rules } = GAMES[game];
  const opening = firstStep(rules, { setup: rules.setup, seed: numberedSeed(0), nonces: [] });
  const { events } = nextStep(rules, opening, { type: 'forfeit', seat: 0, cause: 'left' });
  return events.flatMap((event) => shapeOf(event, `event ${game} ${event.type}`));
}

async function peekOf(server) {
  server.seeds.push(seedFor('', ['search']));
  const ada = await (await server.guest('Ada')).open({ opponent: 'house' });
  await ada.ask('ready');
  await ada.ask('useItem', { slot: 0, turn: 1 });
  return messageOf(ada, 'peek');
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
    ...shapeOf(keeper?.catalog ?? {}, `catalog ${game}`),
    ...forfeitOf(game),
  ];
  await player.room.leave();
  return lines;
}

/** `replies` are those of `repliesOf`. The player needs a character. */
export async function surfaceOf(server, player, replies) {
  const lines = [
    ...(await flags()),
    ...(await routesOf(server, replies)),
    ...(await peekOf(server)),
    ...inputOf(TURN_OF_TILES, 'request monorail draft'),
    ...ALL_REFUSALS.flatMap(Object.keys).map((code) => `refusal ${code}`),
    ...Object.entries(CLOSE_CODES).map(([name, code]) => `close ${code} ${name}`),
  ];
  for (const game of Object.keys(GAMES)) lines.push(...(await tableOf(server, player, game)));
  return [...new Set(lines)].sort();
}
