import { expect, test } from 'vitest';
import { botRun, STARTER_SETUP, seedOf } from '../../../common/games/defense/balance.ts';
import { COLLECTION } from '../../../common/games/defense/catalog.ts';
import { rulesOf } from '../../../common/games/index.ts';
import { recordOf } from '../../../common/record/record.ts';
import { verifyRecord } from '../../../common/record/verify.ts';
import { replay, tryBeat } from '../../../common/replay.ts';
import { useServer } from '../../testing/harness.ts';
import { ServerProcess } from '../../testing/ServerProcess.ts';
import {
  FIRST_HALF,
  restartInVersion1Run,
  VERSION_1_FILE,
  VERSION_1_RECORD,
} from './testing/version1.ts';

const game = 'defense';
const server = useServer();

/** How the first half of the released run ends under these rules, if the player does nothing more. */
function idleEndUnder(rulesVersion) {
  const rules = rulesOf({ game, rulesVersion });
  const half = replay(rules, VERSION_1_RECORD, FIRST_HALF).at(-1);
  const { tick, score, gold } = tryBeat(rules, half, Number.POSITIVE_INFINITY, []).step.state;
  return { tick, score, gold };
}

test('`chambers verify` accepts the released record, whose setup is version 1’s', async () => {
  expect(await ServerProcess.run(['verify', VERSION_1_FILE])).toMatchObject({
    code: 0,
    stderr: '',
  });
  expect(rulesOf(VERSION_1_RECORD).setup).toEqual(VERSION_1_RECORD.setup);
});

test('a record that names the wrong version is refused', () => {
  const { state, beats } = botRun(STARTER_SETUP, 2);
  const start = { ...VERSION_1_RECORD, rulesVersion: 2, setup: STARTER_SETUP, seed: seedOf(2) };
  const current = recordOf(start, beats, { result: state.result, endedAt: 0 });
  expect(verifyRecord(current).rulesVersion).toBe(2);
  expect(() => verifyRecord({ ...current, rulesVersion: 1 })).toThrow(/^Step 1 records/);
  expect(() => verifyRecord({ ...VERSION_1_RECORD, rulesVersion: 2 })).toThrow(/^Step 1 records/);
  expect(() => verifyRecord({ ...current, rulesVersion: 3 })).toThrow(/not know version 3/);

  // With its first step changed to match, the run still plays out differently.
  const steps = current.steps.with(0, VERSION_1_RECORD.steps[0]);
  expect(() => verifyRecord({ ...current, rulesVersion: 1, steps })).toThrow(/^Step \d\d/);
});

test('a stored version 1 run resumes, ends and pays under version 1, and the next run is version 2', async () => {
  const end = idleEndUnder(1);
  expect(idleEndUnder(2)).not.toEqual(end);
  const mina = await (await server.guest('Mina')).open({ game });
  await restartInVersion1Run(server, mina.code);
  await mina.join();
  expect(mina.state).toMatchObject({ phase: 'playing', rulesVersion: 1, stage: 4, paused: true });
  expect(JSON.parse(mina.state.setup)).toEqual(VERSION_1_RECORD.setup);

  const resumed = mina.ask('resume');
  await mina.catchUp();
  while (server.stateOf(mina.code).phase === 'playing') await server.advance(1000);
  expect(await resumed).toBe('ok');
  expect(await mina.catchUp()).toMatchObject({ ...end, rulesVersion: 1, ending: 'fallen' });
  const { holdings } = (await mina.api('/api/holdings/defense')).body;
  expect(holdings.gems).toBe(COLLECTION.startGems + Math.floor(end.score / 10));
  const record = verifyRecord((await mina.api(`/api/matches/${VERSION_1_RECORD.id}`)).body);
  expect(record.rulesVersion).toBe(1);

  await mina.ask('ready');
  expect(await mina.catchUp()).toMatchObject({ phase: 'playing', rulesVersion: 2 });
  expect(JSON.parse(mina.state.setup)).toEqual(STARTER_SETUP);
});

test('duplicates that were stored under version 1 are kept, and sell once', async () => {
  const mina = await server.guest('Mina');
  const stored = { gems: 5, squad: ['frost'], towers: [{ kind: 'frost', rank: 3, duplicates: 4 }] };
  await server.setInventory(mina.id, game, stored);
  const holdings = async () => (await mina.api('/api/holdings/defense')).body.holdings;
  expect(await holdings()).toEqual(stored);

  const sell = (requestId) =>
    mina.api('/api/holdings/defense/sellDuplicates', { requestId, kind: 'frost' });
  const answers = await Promise.all(['a', 'b', 'c'].map(sell));
  const outcomes = answers.map(({ status, body }) => body.code ?? status);
  expect(outcomes.sort()).toEqual([200, 'no_duplicates', 'no_duplicates']);
  expect(await holdings()).toEqual({
    ...stored,
    gems: 5 + 4 * COLLECTION.gemsPerDuplicate,
    towers: [{ kind: 'frost', rank: 3, duplicates: 0 }],
  });
});
