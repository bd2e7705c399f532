import { expect, test } from 'vitest';
import { loginKey } from '../../common/loginKey.ts';
import { lookKey, looksAlike } from './lookAlikes.ts';

const pairs = (text) => text.split(/,\s*/).map((pair) => pair.split('/'));

test.each(
  pairs(`Mina/MINA, Mina/M1na, Mina/Mlna, Mina/M|na, Mina/rnina, Mina/Mіnа, Mina/ΜΙΝΑ, Mina/Mína,
    Mina/M i n a, Mina/Mina\u0901, Ian/lan, Lan/1an, Ian/Іаn, Coco/Сосо, Дима/Димa, Bob/B0b, Will/VVill,
    Søren/Soren, محمد/مُحَمَّد, محمد/محـمد, أحمد/احمد, علي/علی, דוד/דָּוִד, 미나/ㅁㅣㄴㅏ, राम/रा\u200dम,
    Алёна/Алена, Іван/Ӏван`),
)('%s and %s look alike', (one, other) => {
  expect([looksAlike(one, other), looksAlike(other, one)]).toEqual([true, true]);
  expect(lookKey(one)).toBe(lookKey(other));
});

test.each(
  pairs(`Ian/Lan, ian/Lan, Ila/Lia, Ílan/Llan, राम/रमा, राम/रोम, मीना/मोना, கலா/கிலா, রাম/রমা, มานี/มานะ, มินา/มีนา,
    ปู/ปู่, علي/عوي, حسن/حسين, ولاء/للاء, 미나/민아, 민수/민주, かな/がな, Лена/Пена, Даша/Даща, 七海/下海,
    Mina/Nina, 😀/😎`),
)('%s and %s are different names', (one, other) => {
  expect(looksAlike(one, other)).toBe(false);
  expect(loginKey(one)).not.toBe(loginKey(other));
});
