/** The list with this entry or without it. A new entry comes last. */
export function withEntry(list: string[], entry: string, isWanted: boolean): string[] {
  return isWanted ? [...new Set([...list, entry])] : list.filter((other) => other !== entry);
}
