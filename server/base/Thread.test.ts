import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Thread } from './Thread.ts';

// Even a call to a missing function shows that the thread is answering.
const ANSWER = /"missing" not found/;

test('a silent thread fails its calls, and the next call starts a new one', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const thread = new Thread('solverThread');
  const unanswered = thread.call('missing');
  vi.advanceTimersByTime(20_000);
  await expect(unanswered).rejects.toThrow('The thread solverThread has stopped.');
  await expect(thread.call('missing')).rejects.toThrow(ANSWER);
});

test('a thread does not keep the process alive', async () => {
  const script = `
    const { Thread } = await import('${new URL('Thread.ts', import.meta.url)}');
    const timer = setInterval(() => {}, 1000);
    console.log(await new Thread('solverThread').call('missing').catch(String));
    clearInterval(timer);`;
  const flags = ['--import', 'tsx', '--input-type=module', '--eval', script];
  expect((await promisify(execFile)(process.execPath, flags)).stdout).toMatch(ANSWER);
});
