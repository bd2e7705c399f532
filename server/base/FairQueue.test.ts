import { expect, onTestFinished, test, vi } from 'vitest';
import { SIZES, WAITS } from '../../common/limits.ts';
import { FairQueue } from './FairQueue.ts';

/** A queue whose work is held up until `open` is called. */
function heldQueue() {
  const queue = new FairQueue();
  const begun = [];
  let open = () => {};
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  const run = (visitor, key) =>
    queue
      .run(visitor, key, () => {
        begun.push(key);
        return opened.then(() => key);
      })
      .catch(({ reason }) => reason.code);
  return { run, begun, open };
}

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

test('visitors take turns, and share work that has not begun, at the earliest turn of any', async () => {
  const { run, begun, open } = heldQueue();
  const asked = [
    ...times(6, (at) => run('a', `a${at}`)),
    run('b', 'b0'),
    run('b', 'a5'),
    run('b', 'a0'),
  ];
  open();
  expect((await Promise.all(asked)).slice(-2)).toEqual(['a5', 'a0']);
  expect(begun).toEqual(['a0', 'a1', 'a2', 'b0', 'a3', 'a5', 'a4', 'a0']);
});

test('past its bounds it refuses at once, and later drops what has waited too long', async () => {
  const { run, begun, open } = heldQueue();
  const { waitingWork, waitingWorkPerAddress } = SIZES;
  const running = [run('x', 'x0'), run('x', 'x1')];
  const waiting = times(waitingWork, (at) => run(Math.floor(at / waitingWorkPerAddress), at));
  expect([await run(0, 'one more'), await run('other', 'one more')]).toEqual([
    'rate_limited',
    'server_busy',
  ]);

  const now = vi
    .spyOn(performance, 'now')
    .mockReturnValue(performance.now() + WAITS.heavyWorkMs + 1);
  onTestFinished(() => now.mockRestore());
  open();
  expect(new Set(await Promise.all(waiting))).toEqual(new Set(['server_busy']));
  expect([await Promise.all(running), await run(0, 'later')]).toEqual([begun.slice(0, 2), 'later']);
});
