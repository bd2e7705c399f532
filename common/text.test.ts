import { expect, test } from 'vitest';
import { parseCode } from './codes.ts';
import { cleanChat, cleanName } from './text.ts';

const FAMILY = '👨‍👩‍👧‍👦';

function refusalOf(action) {
  try {
    return `accepted as ${action()}`;
  } catch (error) {
    return error.reason.code;
  }
}

test.each(['abcdefghijklmno😀', 'محمد', 'می‌خواهم', '<img src=x>', FAMILY.repeat(20), '🏴󠁧󠁢󠁷󠁬󠁳󠁿'])(
  'the name %s is kept',
  (name) => {
    expect(cleanName(name)).toBe(name);
  },
);

test.each([
  ['하늘'.normalize('NFD'), '하늘'],
  ['  Mina \n Lee ', 'Mina Lee'],
  ['Mina\ud83d', 'Mina'],
  ['\u202eMina', 'Mina'],
  ['Mi\u200bna\0', 'Mina'],
])('the name %j is tidied to %s', (typed, name) => {
  expect(cleanName(typed)).toBe(name);
});

test.each([
  '',
  ' ',
  '\ud83d',
  '\u200b',
  '\u3164',
  '\u202e',
  '\u2800',
  '\u200d\ufe0f',
  '\u115f\u1160',
])('the name %j is blank', (name) => {
  expect(refusalOf(() => cleanName(name))).toBe('blank_name');
});

test('length counts graphemes, and one grapheme cannot be endless', () => {
  expect(refusalOf(() => cleanName('a'.repeat(21)))).toBe('long_name');
  expect(refusalOf(() => cleanName(`a${'\u0300'.repeat(400)}`))).toBe('long_name');
  expect(cleanChat(FAMILY.repeat(200))).toBe(FAMILY.repeat(200));
  expect(refusalOf(() => cleanChat('가'.repeat(201)))).toBe('long_chat');
});

test.each([
  'K7QM4X',
  ' k7qm4x ',
  'K7Q M4X',
  'k7q-m4x',
  'Ｋ７ＱＭ４Ｘ',
  'http://192.168.0.4:2567/t/K7QM4X',
  'Join me: https://example.org/games/t/k7qm4x/?from=chat',
  'See you at https://example.org/t/K7QM4X.',
  '(example.org/t/K7QM4X)',
  '_example.org/t/K7QM4X_',
  'K7QM4X).Bring snacks',
  '“K7QM4X”',
  'K7QM4X로 와',
  'K7QM4X 로 와',
  'code: K7QM4X',
  'k7qm4x, thanks!',
  'ㅏ7브4ㅌ',
  'ㅏ7쁘 4ㅌ',
])('%j is a code', (typed) => {
  expect(parseCode(typed)).toBe('K7QM4X');
});

test.each([
  '',
  'K7QM4',
  'K7QM4XX',
  'K7QM40',
  'K7Q M4X 2',
  'K7QM4X or 2B3C4D',
  'ㅏ7브4',
  'http://example.org/',
])('%j is no code', (typed) => {
  expect(parseCode(typed)).toBeNull();
});
