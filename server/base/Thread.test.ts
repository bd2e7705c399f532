import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Thread } from './Thread.ts';

// Even a call to a missing function shows that the thread is answering.
const ANSWER = /"missing" not found/;

test('a silent thread fails its calls, and the next call starts a new one', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const thread = new Thread('server/party/pairingThread.ts');
  const unanswered = thread.call('missing');
  vi.advanceTimersByTime(20_000);
  await expect(unanswered).rejects.toThrow('The thread pairingThread has stopped.');
  await expect(thread.call('missing')).rejects.toThrow(ANSWER);
});

test('a thread keeps the process alive for its calls, and no longer', async () => {
  const script = `
    const { Thread } = await import('${new URL('Thread.ts', import.meta.url)}');
    console.log(await new Thread('server/party/pairingThread.ts').call('missing').catch(String));`;
  const flags = ['--import', 'tsx', '--input-type=module', '--eval', script];
  expect((await promisify(execFile)(process.execPath, flags)).stdout).toMatch(ANSWER);
});
