import { expect, test } from 'vitest';
import { findCapacity } from './capacity.ts';
import { Failure } from './Failure.ts';
import { Period } from './results/Period.ts';
import { noSamples } from './results/Samples.ts';

async function search(levelAt) {
  const tryLevel = async (tables) => {
    const { latency = 1, load = 0.1, problems = [] } = levelAt(tables);
    const period = new Period();
    const samples = [{ ...noSamples(), moveMs: [latency], problems }];
    period.add({ seconds: 1, samples, load, server: null });
    return period;
  };
  return (await findCapacity(250, { tryLevel, onLevel() {} })).capacity;
}

test('the load rises until p99 passes 100 ms twice', async () => {
  const capacity = await search((tables) => ({ latency: tables / 13 }));
  expect(capacity).toMatchObject({ tables: 1244, limitedBy: 'latency' });
  expect(capacity.levels.map(({ tables }) => tables)).toEqual([
    250, 500, 600, 720, 864, 1037, 1244, 1493, 1493,
  ]);
});

test('one hiccup does not end the search', async () => {
  const latencies = [1, 500, 1, 500, 500];
  expect(await search(() => ({ latency: latencies.shift() }))).toMatchObject({ tables: 500 });
});

test('a saturated generator, errors and file descriptors are named as the limit', async () => {
  const above500 = (failing) => search((tables) => (tables > 500 ? failing() : {}));
  const limits = await Promise.all([
    above500(() => ({ latency: 300, load: 0.99 })),
    above500(() => ({ problems: [{ kind: 'timeout', message: '' }] })),
    above500(() => {
      throw new Failure('open_files', '');
    }),
  ]);
  expect(limits.map(({ tables, limitedBy }) => [tables, limitedBy])).toEqual([
    [500, 'generator'],
    [500, 'errors'],
    [500, 'open_files'],
  ]);
});
