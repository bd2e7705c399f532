/** The list without this entry if it has it, and otherwise with it. */
export function toggled(list: string[], entry: string): string[] {
  return list.includes(entry) ? list.filter((other) => other !== entry) : [...list, entry];
}
