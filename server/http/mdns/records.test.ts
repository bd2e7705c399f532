import { expect, test } from 'vitest';
import { losesTieBreak, recordsOf, rivalsAmong } from './records.ts';

const at = (address, port = 2567) => recordsOf('chambers', address, port);

test.each([
  [at('169.254.99.200'), at('169.254.200.50')],
  [at('192.0.2.9'), at('192.0.2.10')],
  [at('192.0.2.1', 255), at('192.0.2.1', 256)],
  [at('192.0.2.1'), [{ name: 'Chambers.local', type: 'AAAA', data: 'fe80::1' }]],
])('tie %# goes to the records whose bytes sort later', (earlier, later) => {
  expect([losesTieBreak(earlier, later), losesTieBreak(later, earlier)]).toEqual([true, false]);
});

test('only other data under one of our own names is a rival', () => {
  const own = at('192.0.2.1');
  const harmless = [...own, ...recordsOf('printer', '192.0.2.3', 80)];
  expect(rivalsAmong(harmless, own)).toEqual([]);
  expect(rivalsAmong(at('192.0.2.2'), own)).toMatchObject([{ type: 'A' }]);
});
