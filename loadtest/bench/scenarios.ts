// What `docs/performance.md` reports. Each scenario yields the rows of one table.
import { setTimeout as sleep } from 'node:timers/promises';
import { count, ms, percent } from '../results/format.ts';
import { chambers, chambersAs } from './chambers.ts';
import { compete } from './compete.ts';
import type { Row, Scenario, Setting } from './Scenario.ts';
import { type Measurement, Trial } from './Trial.ts';

const SECONDS = { warmUp: 15, settle: 5, measured: 30, comeToRest: 90, churn: 600 };
const WARM_UP_SPEED = 2.5;
const TIMED_TABLES = 250;
const CHURN_SAMPLES = 10;

function cellsOf(measured: Measurement, trial: Trial): Row {
  return {
    'Moves/s': count(measured.movesPerSecond),
    'CPU a move': `${count(measured.cpuPerMoveUs)} µs`,
    p50: ms(measured.latencyMs.p50),
    p99: ms(measured.latencyMs.p99),
    Errors: count(trial.errors),
    'Bots’ load': percent(measured.generatorLoad),
  };
}

async function measureAt(trial: Trial, thinkMs: number, size: number): Promise<Measurement> {
  // Fast at first, so that the compiler has finished and the matches are at all stages.
  trial.play(thinkMs / WARM_UP_SPEED);
  await sleep(SECONDS.warmUp * size * 1000);
  trial.thinkMs = thinkMs * size;
  await sleep(SECONDS.settle * size * 1000);
  return trial.measure(SECONDS.measured * size);
}

async function* sideBySide({ targets, size }: Setting): AsyncGenerator<Row> {
  for (const target of targets) {
    yield Trial.run(target, async (trial) => {
      await trial.seat(1000 * size);
      const measured = await measureAt(trial, 1000, size);
      return { Server: target.name, ...cellsOf(measured, trial) };
    });
  }
}

async function* idle({ targets, size }: Setting): AsyncGenerator<Row> {
  const idleMs = SECONDS.measured * size * 1000;
  for (const target of targets) {
    yield Trial.run(target, async (trial) => {
      await trial.seat(1000 * size);
      // V8 collects in full a few times after a burst of work.
      await sleep(SECONDS.comeToRest * size * 1000);
      const cpuMs = await trial.cpuMsDuring(() => sleep(idleMs));
      return { Server: target.name, 'Of a core': `${((100 * cpuMs) / idleMs).toFixed(1)}%` };
    });
  }
}

/** Plays flat out on a server that is then left without tables. */
async function storeMoves(trial: Trial, moves: number, size: number): Promise<void> {
  await trial.seat(1000 * size);
  trial.play(100);
  while (trial.moves < moves && trial.errors === 0) await sleep(100);
  await trial.end();
}

/** Resolves with the CPU time of one of the last joins: signing in, the route and the socket. */
async function seatTimed(trial: Trial, tables: number, size: number): Promise<string> {
  const timed = TIMED_TABLES * size;
  // So that the joins do not pay for the compiler.
  await trial.seat(4 * timed);
  await trial.unseat(4 * timed);
  await trial.seat(tables - timed);
  const cpuMs = await trial.cpuMsDuring(() => trial.seat(timed));
  return ms(cpuMs / (2 * timed));
}

async function* cluster({ size, database, redis }: Setting): AsyncGenerator<Row> {
  if (!database || !redis) throw new Error('This scenario needs --database and --redis.');
  const onPostgres = ['--database', database];
  for (const target of [
    chambersAs('One server on PostgreSQL', 1, onPostgres),
    chambersAs('Two servers, with Redis', 2, [...onPostgres, '--redis', redis]),
  ]) {
    yield Trial.run(target, async (trial) => {
      const joinCost = await seatTimed(trial, 1000 * size, size);
      const measured = await measureAt(trial, 1000, size);
      return { Setup: target.name, 'CPU a join': joinCost, ...cellsOf(measured, trial) };
    });
  }
}

async function* scale({ size }: Setting): AsyncGenerator<Row> {
  const loads = [
    { tables: 500, thinkMs: 2000, stored: 0 },
    { tables: 500, thinkMs: 200, stored: 0 },
    { tables: 5000, thinkMs: 2000, stored: 0 },
    { tables: 5000, thinkMs: 2000, stored: 1_000_000 },
  ];
  for (const { thinkMs, ...load } of loads) {
    const tables = load.tables * size;
    const stored = load.stored * size ** 2;
    yield Trial.run(chambers, async (trial) => {
      const empty = await trial.server.probe.liveBytes();
      const { residentBytes: atRest } = await trial.server.probe.usage();
      if (stored > 0) await storeMoves(trial, stored, size);
      const joinCost = await seatTimed(trial, tables, size);
      const measured = await measureAt(trial, thinkMs, size);
      const cells = cellsOf(measured, trial);
      const { residentBytes } = await trial.server.probe.usage();
      const liveBytes = await trial.server.probe.liveBytes();
      return {
        Tables: count(tables),
        'Stored moves': count(stored),
        'CPU a join': joinCost,
        ...cells,
        'Held a table': `${count((liveBytes - empty) / tables / 1000)} kB`,
        'Resident a table': `${count((residentBytes - atRest) / tables / 1000)} kB`,
      };
    });
  }
}

async function* churn({ size }: Setting): AsyncGenerator<Row> {
  yield* await Trial.run(chambers, async (trial) => {
    const { probe } = trial.server;
    const rows: Row[] = [];
    const sample = async (when: string): Promise<void> => {
      rows.push({
        When: when,
        Moves: count(trial.moves),
        Held: `${count((await probe.liveBytes()) / 1e6)} MB`,
        Resident: `${count((await probe.usage()).residentBytes / 1e6)} MB`,
        Rooms: count(await probe.rooms()),
        Timers: count(await probe.timers()),
        Errors: count(trial.errors),
      });
    };
    await sample('Before');
    trial.churn(100 * size, 50);
    for (let part = 1; part <= CHURN_SAMPLES; part++) {
      const seconds = (SECONDS.churn * size) / CHURN_SAMPLES;
      await sleep(seconds * 1000);
      await sample(`${count(part * seconds)} s`);
    }
    await trial.end();
    // The rate limits remember an address for a minute.
    await sleep(65_000 * size);
    await sample('After');
    return rows;
  });
}

export const SCENARIOS: Record<string, Scenario> = {
  'side-by-side': sideBySide,
  idle,
  scale,
  churn,
  cluster,
  compete,
};
