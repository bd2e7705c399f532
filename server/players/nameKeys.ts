import { remove as latinize } from 'confusables';

/** Two names that share either key cannot both belong to an account. */
export interface NameKeys {
  /** The same in any letter case and Unicode form. Logging in goes by this. */
  login: string;
  /** The same for names that look alike. */
  look: string;
}

/** What the house is called in each language. */
const RESERVED = ['The House', '하우스'];

export function keysOf(name: string): NameKeys {
  const plain = name.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  const look = latinize(plain)
    .toLowerCase()
    .replace(/\s/g, '')
    .replace(/[i1|]/g, 'l')
    .replaceAll('0', 'o')
    .replaceAll('rn', 'm')
    .replaceAll('vv', 'w');
  // Through upper case, so that ß meets SS and the two Greek sigmas meet.
  return { login: plain.toUpperCase().toLowerCase(), look };
}

export function isReserved({ look }: NameKeys): boolean {
  return RESERVED.some((name) => keysOf(name).look === look);
}
