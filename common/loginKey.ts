/** A name in one letter case and Unicode form, without its invisible characters. */
export function caselessName(name: string): string {
  const plain = name.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  // Upper-casing first makes ß equal SS, ı equal I, and the two Greek sigmas equal each other.
  return plain.toUpperCase().toLowerCase();
}

/**
 * The key by which a log-in finds an account. A Turkish İ keeps its dot in lower case, so it is
 * folded to i.
 */
export function loginKey(name: string): string {
  return caselessName(name).replace(/i\u0307+/g, 'i');
}

/** The key for substring searches. Greek final sigma is folded, since a substring may end mid-word. */
export function searchKey(text: string): string {
  return loginKey(text).replaceAll('ς', 'σ');
}
