// Detects names that could be mistaken for each other. The relation is not transitive: `lan` looks
// like both `Ian` and `Lan`, but those two differ. So `lookKey` finds candidates, and `looksAlike`
// decides.
import { remove as latinize } from 'confusables';

/** What the house is called in each language. */
const RESERVED = ['The House', '하우스'];

const INVISIBLE = /[\s\p{Default_Ignorable_Code_Point}\u0640]/gu;
/** Accents that any script can take. Kana voicing marks are excluded: they make a different letter. */
const SHARED_ACCENTS = /(?![\u3099\u309a])\p{sc=Inherited}/gu;
/** Letters on which every combining mark is an accent. In scripts such as Thai, a mark can be a vowel. */
const ACCENTED =
  /[\p{sc=Latn}\p{sc=Grek}\p{sc=Cyrl}\p{sc=Arab}\p{sc=Hebr}\p{sc=Hang}\p{sc=Hani}\P{L}]/u;

/** Letters of one script that are drawn alike. */
const VARIANTS: Record<string, string> = { ی: 'ي', ى: 'ي', ک: 'ك', Ӏ: 'І', ӏ: 'і' };

/** The scripts in which `confusables` folds different letters, such as Л and П, into one Latin letter. */
const SCRIPTS = (
  'Arab Armn Beng Bopo Cans Cher Cyrl Deva Ethi Geor Grek Gujr Guru Hang Hani Hebr Hira Kana Khmr ' +
  'Knda Laoo Mlym Mymr Orya Taml Telu Thai'
)
  .split(' ')
  .map((script) => new RegExp(`^(?:(?=\\p{L})\\p{sc=${script}}){2}$`, 'u'));

/** One character of a look key, with the letter that it came from. */
interface Shape {
  shape: string;
  letter: string;
}

function shapesOf(name: string): Shape[] {
  const plain = name.normalize('NFKD').replace(INVISIBLE, '').replace(SHARED_ACCENTS, '');
  return [...plain.normalize('NFC').matchAll(/(\P{M})(\p{M}*)/gu)].flatMap(
    ([, base = '', marks]) => {
      const letter = VARIANTS[base] ?? base;
      const folded = latinize(letter)
        .toLowerCase()
        .replace(/[i1|]/g, 'l')
        .replaceAll('0', 'o')
        .replaceAll('m', 'rn')
        .replaceAll('w', 'vv');
      return [...(ACCENTED.test(letter) ? folded : folded + marks)].map((shape) => ({
        shape,
        letter,
      }));
    },
  );
}

function areToldApart(one: string, other: string): boolean {
  if (one.toUpperCase() === other.toUpperCase()) return false;
  // A small l or a 1 can be read as either, but a capital L is never an i.
  if (/^(L[iI]|[iI]L)$/.test(one + other)) return true;
  return SCRIPTS.some((script) => script.test(one + other));
}

/** A stored index key that all look-alike names share. A few names that look different share it too. */
export function lookKey(name: string): string {
  return shapesOf(name)
    .map(({ shape }) => shape)
    .join('');
}

export function looksAlike(one: string, other: string): boolean {
  const [ours, theirs] = [shapesOf(one), shapesOf(other)];
  return (
    ours.length === theirs.length &&
    ours.every(
      ({ shape, letter }, at) =>
        shape === theirs[at]?.shape && !areToldApart(letter, theirs[at].letter),
    )
  );
}

const RESERVED_KEYS = RESERVED.map(lookKey);

export function isReserved(name: string): boolean {
  const key = lookKey(name);
  return RESERVED.some((reserved, at) => RESERVED_KEYS[at] === key && looksAlike(name, reserved));
}
