import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ServerProcess } from '../server/testing/ServerProcess.ts';
import { scratchFolder } from '../server/testing/scratch.ts';
import { expect, test } from './testing/fixtures.ts';

test('the report of a load test draws its plots from the one file', async ({ person }) => {
  const file = join(scratchFolder(), 'report.html');
  const flags = ['--tables', '4', '--duration', '3', '--think', '20', '--report', file];
  expect((await ServerProcess.run(['loadtest', ...flags])).code).toBe(0);

  const { page } = await person('Host');
  const requested = [];
  page.on('request', (request) => requested.push(request.url()));
  await page.goto(pathToFileURL(file).href);
  await expect(page.getByRole('row', { name: 'Errors none' })).toBeVisible();
  await expect(page.locator('canvas')).toHaveCount(5);
  expect(requested).toEqual([pathToFileURL(file).href]);
});
