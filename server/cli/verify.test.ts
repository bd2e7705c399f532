import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { sampleRecord } from '../../common/testing/sampleRecord.ts';
import { ServerProcess } from '../testing/ServerProcess.ts';
import { scratchFolder } from '../testing/scratch.ts';

const record = sampleRecord();
const compact = JSON.stringify(record);
const pretty = JSON.stringify(record, null, '\t');
const utf16 = (text) => Buffer.from(text, 'utf16le');

function verify(contents) {
  const file = join(scratchFolder(), 'my match.json');
  writeFileSync(file, contents);
  return ServerProcess.run(['verify', file]);
}

test.each([
  ['as downloaded', compact],
  ['pretty-printed, with a BOM and CRLF', `\ufeff${pretty.replaceAll('\n', '\r\n')}\r\n`],
  ['as UTF-16', utf16(`\ufeff${pretty}`)],
  ['as UTF-16 big-endian', utf16(`\ufeff${pretty}`).swap16()],
  ['as UTF-16 without a BOM', utf16(compact)],
])('a record saved %s is sound, and its hash is printed', async (_how, contents) => {
  const { code, stdout, stderr } = await verify(contents);
  expect([code, stderr]).toEqual([0, '']);
  expect(stdout).toContain(`Seed hash  ${record.seedHash}`);
  expect(stdout).toContain('"Mina", "하늘"');
});

test.each([
  ['', /not JSON: Unexpected end/],
  [compact.slice(0, 900), /not JSON/],
  [pretty.replace('"game"', 'game'), /not JSON: .* at position \d+/],
  ['<!doctype html><pre>{}</pre>', /not JSON: Unexpected token '<'/],
  [gzipSync(compact), /not UTF-8/],
  [Buffer.from([0x7b, 0x22, 0xc7, 0xcf, 0x22]), /not UTF-8/],
  ['{"code":"no_such_match","message":"Not finished."}', /server's refusal.*Not finished/],
  ['{"name":"chambers"}', /not a match record. At format/],
  ['['.repeat(9000) + ']'.repeat(9000), /nested/],
  [' '.repeat(17 * 2 ** 20), /over 16 MiB/],
  [compact.replace('"mina"', '"nina"'), /a nonce/],
])('a file that is no sound record gets exit code 1 and its cause: %#', async (contents, cause) => {
  const { code, stdout, stderr } = await verify(contents);
  expect([code, stdout, stderr.trim().split('\n')]).toEqual([
    1,
    '',
    [expect.stringMatching(cause)],
  ]);
});

test('a missing file and a folder are named as such', async () => {
  expect((await ServerProcess.run(['verify', 'gone.json'])).stderr).toBe(
    'gone.json: There is no such file.\n',
  );
  expect((await ServerProcess.run(['verify', '.'])).stderr).toContain('folder');
});

test("it reads standard input, and keeps a record's control characters off the terminal", async () => {
  const command = new ServerProcess(['verify', '-']);
  command.child.stdin.end(JSON.stringify({ ...record, id: '\u001b[2J\nSeed hash  forged' }));
  expect(await command.exited).toBe(0);
  expect(command.stdout).not.toContain('\u001b');
  expect(command.stdout.match(/^Seed hash/gm)).toHaveLength(1);
});
