import { convertHangulToQwerty } from 'es-hangul';

/** No 0, O, 1, I or L, which people mistake for each other. */
export const CODE_ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
export const CODE_LENGTH = 6;

const CODE = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);

/** Some plain words, such as "thanks", spell a code too, so a word with a digit goes first. */
function codeAmongWords(text: string): string | undefined {
  const words = text.split(/\s+/).map((word) => word.replace(/^\p{P}+|\p{P}+$/gu, ''));
  const codes = words.filter((word) => CODE.test(word.toUpperCase()));
  const likeliest = codes.length > 1 ? codes.filter((word) => /\d/.test(word)) : codes;
  return likeliest.length === 1 ? likeliest[0] : undefined;
}

/**
 * Reads a table's or a party's code as people give it: in any case or width, spaced out, in quotes, with the
 * rest of a sentence stuck to it, typed in Hangul mode, or as the whole link.
 */
export function parseCode(typed: string): string | null {
  const text = typed.replace(/\p{Cf}/gu, '');
  const plain = text.normalize('NFKC');
  const readings = [
    plain.match(/\/[tp]\/([a-z\d]+)/i)?.[1],
    // Convert Hangul before normalising, which would join separate keystrokes into other letters.
    convertHangulToQwerty(text)
      .normalize('NFKC')
      .replace(/[\s\p{P}\p{S}]/gu, ''),
    plain.match(/^([a-z\d]+)[^a-z\d\s/:]/i)?.[1],
    codeAmongWords(plain),
  ];
  return readings.map((code = '') => code.toUpperCase()).find((code) => CODE.test(code)) ?? null;
}
