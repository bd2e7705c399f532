import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { lockedFor, Refusal } from '../../common/refusals.ts';
import { RpcChannel } from './RpcChannel.ts';

/** Two channels that are joined by JSON, as they are through Redis. */
function connect(handle) {
  const faults = [];
  const channelTo = (other) =>
    new RpcChannel({
      send: (message) => other().receive(JSON.parse(JSON.stringify(message))),
      handle,
      onFault: (error) => faults.push(error.message),
    });
  const caller = channelTo(() => callee);
  const callee = channelTo(() => caller);
  return { caller, callee, faults };
}

async function untilCancelled(_name, _request, signal) {
  if (!signal.aborted) await once(signal, 'abort');
  return 'cancelled';
}

const reasonOf = (call) => call.catch((error) => error instanceof Refusal && error.reason);

test('a refusal crosses whole, and any other error stays on its server', async () => {
  const { caller, faults } = connect(async (name) => {
    throw name === 'refuse' ? new Refusal(lockedFor(120_000)) : new Error('A secret');
  });
  expect(await reasonOf(caller.call('refuse', {}, {}))).toEqual(lockedFor(120_000));
  expect(await reasonOf(caller.call('crash', {}, {}))).toMatchObject({ code: 'server_error' });
  expect(faults).toEqual(['A secret']);
});

test('a held call is cancelled by its signal, even one that was aborted beforehand', async () => {
  const { caller } = connect(untilCancelled);
  const controller = new AbortController();
  const held = caller.call('seek', {}, { signal: controller.signal });
  expect(await caller.call('seek', {}, { signal: AbortSignal.abort() })).toBe('cancelled');
  expect(await Promise.race([held, 'still held'])).toBe('still held');
  controller.abort();
  expect(await held).toBe('cancelled');
});

test('a call times out 3 s after the time for which it may be held', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const { caller } = connect(untilCancelled);
  const failed = [];
  for (const holdMs of [0, 25_000])
    reasonOf(caller.call('seek', {}, { holdMs })).then(({ code }) => failed.push(code));
  const countsAfter = [];
  for (const ms of [2999, 1, 24_999, 1]) {
    await vi.advanceTimersByTimeAsync(ms);
    countsAfter.push(failed.length);
  }
  expect(countsAfter).toEqual([0, 1, 1, 2]);
  expect(failed).toEqual(['cluster_unavailable', 'cluster_unavailable']);
});

test('closing a channel fails its own calls, and cancels the other server’s', async () => {
  const handle = vi.fn(untilCancelled);
  const { caller, callee } = connect(handle);
  const outgoing = reasonOf(caller.call('seek', {}, { holdMs: 600_000 }));
  const incoming = callee.call('seek', {}, { holdMs: 600_000 });
  await expect.poll(() => handle.mock.calls.length).toBe(2);
  caller.close();
  expect(await outgoing).toMatchObject({ code: 'cluster_unavailable' });
  expect(await incoming).toBe('cancelled');
});
