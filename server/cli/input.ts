// Reads the files and the standard input that commands are given.
import { createReadStream } from 'node:fs';
import { SIZES } from '../../common/limits.ts';

export class UnreadableFile extends Error {}

/** The checks of a record recurse, so deeper JSON could overflow the stack. */
const DEEPEST_NESTING = 64;

const FILE_ERRORS: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'This user may not read the file.',
};

/** Notepad and PowerShell save UTF-16. JSON starts in ASCII, so a zero byte shows it without a BOM too. */
function encodingOf([first, second]: Buffer): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return 'utf-8';
}

async function readBytes(file: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > SIZES.recordFileBytes)
      throw new Error(
        `The file is over ${SIZES.recordFileBytes / 2 ** 20} MiB, which no record is.`,
      );
  }
  return Buffer.concat(chunks);
}

function isTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || !value) return false;
  return (
    depth > DEEPEST_NESTING || Object.values(value).some((inner) => isTooDeep(inner, depth + 1))
  );
}

/** Reads a file, or standard input for `-`. Throws an `UnreadableFile` that names the cause. */
export async function readJsonFile(file: string): Promise<unknown> {
  const bytes = await readBytes(file).catch(({ code = '', message }: NodeJS.ErrnoException) => {
    throw new UnreadableFile(FILE_ERRORS[code] ?? message);
  });
  let json: unknown;
  try {
    // The decoder drops a byte order mark.
    json = JSON.parse(new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes));
  } catch (error) {
    throw new UnreadableFile(
      error instanceof SyntaxError
        ? `The file is not JSON: ${error.message.replace(/\s+/g, ' ')}.`
        : 'The file is not UTF-8 or UTF-16 text. Save it as UTF-8, or download it again.',
    );
  }
  if (isTooDeep(json)) throw new UnreadableFile('The JSON is nested far deeper than any record.');
  return json;
}

/**
 * Yields lines with any ending as they arrive. `node:readline` would keep an endless line whole, but
 * this keeps only enough of it to show that it is over `longest`.
 */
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
