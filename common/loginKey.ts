/** A name in one letter case and Unicode form, without its invisible characters. */
export function caselessName(name: string): string {
  const plain = name.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  // Through upper case, so that ß meets SS, ı meets I, and the two Greek sigmas meet.
  return plain.toUpperCase().toLowerCase();
}

/** What logging in goes by. A Turkish İ keeps its dot in lower case, and is a plain i here. */
export function loginKey(name: string): string {
  return caselessName(name).replace(/i\u0307+/g, 'i');
}

/** What a search for part of a name goes by. The end of that part need not be the end of a word. */
export function searchKey(text: string): string {
  return loginKey(text).replaceAll('ς', 'σ');
}
