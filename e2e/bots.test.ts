import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { examplePath, PYTHON } from '../server/bots/testing/programs.ts';
import { ServerProcess } from '../server/testing/ServerProcess.ts';
import { scratchFolder } from '../server/testing/scratch.ts';
import { expect, test } from './testing/fixtures.ts';

test.skip(Boolean(PYTHON.missing), PYTHON.missing);

test('a record that a contest has kept is checked, played and reviewed from its file', async ({
  server,
  person,
}) => {
  const folder = scratchFolder();
  const bot = `mine=${PYTHON.path} "${examplePath('bot.py')}"`;
  await ServerProcess.run([
    'compete',
    '--matches',
    '1',
    '--seed',
    '1',
    '--move-time',
    '60000',
    '--records',
    folder,
    bot,
    'house:perfect',
  ]);
  const file = join(folder, readdirSync(folder)[0]);
  const record = JSON.parse(readFileSync(file, 'utf8'));
  const ada = await person('Ada');
  const { page } = ada;
  const open = (text) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  await page.goto(`${server.lanUrl}/replay`);

  await open('Dear diary');
  await expect(page.getByRole('alert')).toContainText('not a match record');
  await open(JSON.stringify({ ...record, result: { ...record.result, winners: [] } }));
  await expect(page.getByRole('alert')).toContainText('The result does not follow');
  await open(`\ufeff${JSON.stringify({ ...record, review: { graph: 1 } })}`);
  await expect(ada.log).toContainText('mine');
  await open(JSON.stringify(record));
  await expect(page.locator('.summary')).toContainText(
    `${Math.floor(100 * record.review.players[0].accuracy)}%`,
  );
  await page.getByRole('slider').fill(String(record.steps.length));
  await expect.poll(() => ada.hearts()).toContain('0 of 5 hearts');
});
