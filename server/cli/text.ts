// Text from other people's files, on its way in and on its way to a terminal.

/** Notepad and PowerShell save UTF-16. JSON starts in ASCII, so a zero byte shows it without a BOM too. */
export function encodingOf([first, second]: Buffer): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return 'utf-8';
}

/** A terminal obeys control characters. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '\ufffd');
}

/** Lines with any ending. Of one that is over `longest`, only enough is kept to show that it is. */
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
