// Decodes text from users' files, and makes it safe to print.

/**
 * Detects UTF-16, which Notepad and PowerShell save. JSON starts with an ASCII character, so a zero
 * byte reveals UTF-16 even without a BOM.
 */
export function encodingOf([first, second]: Buffer): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return 'utf-8';
}

/** Makes text safe to print, since a terminal would act on its control characters. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '\ufffd');
}

/** Reads lines with any line ending. A line over `longest` is cut, but stays over that length. */
export async function* readLines(
  input: AsyncIterable<Buffer>,
  longest: number,
): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let pending = '';
  let endedInReturn = false;
  for await (const chunk of input) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    const text = decoder.decode(chunk, { stream: true });
    const lines = (pending + (endedInReturn ? text.replace(/^\n/, '') : text)).split(/\r\n|\r|\n/);
    endedInReturn = text.endsWith('\r');
    pending = (lines.pop() ?? '').slice(0, longest + 1);
    yield* lines;
  }
  yield pending + (decoder?.decode() ?? '');
}
