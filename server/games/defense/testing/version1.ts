import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** A run that release 0.1.0 played and recorded, under version 1 of the rules. */
export const VERSION_1_FILE = fileURLToPath(
  new URL('../../../../releases/0.1.0/defense.json', import.meta.url),
);
export const VERSION_1_RECORD = JSON.parse(readFileSync(VERSION_1_FILE, 'utf8'));

/** Its moves up to the start of stage 4, whose knights wear armour. */
export const FIRST_HALF = VERSION_1_RECORD.steps
  .slice(1, 1 + VERSION_1_RECORD.steps.findIndex(({ events }) => events.some(isStage4)))
  .map(({ move }) => move);

function isStage4({ type, stage }) {
  return type === 'stage' && stage === 4;
}

/** Stores the first half of that run as this player's, at a table that is waiting, and restarts the server. */
export async function restartInVersion1Run(server, code) {
  const { table } = server.runner(code);
  const { row, players, deps } = table;
  const { id, game, rulesVersion, setup, seed, nonces, startedAt } = VERSION_1_RECORD;
  const match = {
    ...{ id, game, rulesVersion, setup, seed, nonces, startedAt, options: {} },
    players: players.map(({ id, name, bot }) => ({ id, name, bot })),
  };
  await deps.store.write({ type: 'start', code, row, match, ratings: null });
  for (const [at, move] of FIRST_HALF.entries())
    await deps.store.write({ type: 'move', code, matchId: id, step: at + 2, move, end: null });
  await server.restart();
}
