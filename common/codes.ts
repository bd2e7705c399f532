/** No 0, O, 1, I or L, which people mistake for each other. */
export const CODE_ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
export const CODE_LENGTH = 6;

const CODE = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);

/** Reads a table's code as people give it: in any case or width, spaced out, or as the whole link. */
export function parseCode(typed: string): string | null {
  const text = typed.normalize('NFKC').toUpperCase();
  const inLink = text.match(/\/T\/(\w+)/)?.[1];
  const code = (inLink ?? text).replace(/[\s\p{Cf}-]/gu, '');
  return CODE.test(code) ? code : null;
}
