import { createReadStream } from 'node:fs';
import { SIZES } from '../../common/limits.ts';
import { encodingOf } from './text.ts';

export class UnreadableFile extends Error {}

const DEEPEST_NESTING = 64;

const FILE_ERRORS: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'This user may not read the file.',
};

/** File types that people pass by mistake, recognised by their first characters. */
const OTHER_KINDS: [start: RegExp, kind: string][] = [
  [/^\s*</, 'a web page. Save the record with the Download button instead'],
  [/^\{\\rtf/, 'rich text. Save it as plain text'],
  [/^PK/, 'a ZIP archive or a word processor document. Give the plain JSON file'],
  [/^%PDF/, 'a PDF. Give the plain JSON file'],
  [/^.\x8b/s, 'compressed with gzip. Unpack it first'],
];

async function readBytes(file: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > SIZES.recordFileBytes) break;
    }
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new UnreadableFile(FILE_ERRORS[code] ?? message);
  }
  if (size > SIZES.recordFileBytes) {
    throw new UnreadableFile(
      `The file is over ${SIZES.recordFileBytes / 2 ** 20} MiB, which no record is.`,
    );
  }
  return Buffer.concat(chunks);
}

function decode(bytes: Buffer): string {
  const start = bytes.toString('latin1', 0, 64).replace(/^\xef\xbb\xbf/, '');
  const kind = OTHER_KINDS.find(([pattern]) => pattern.test(start))?.[1];
  if (kind) throw new UnreadableFile(`The file is ${kind}.`);
  try {
    // The decoder drops a byte order mark.
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    throw new UnreadableFile(
      'The file is not UTF-8 or UTF-16 text. Save it as UTF-8, or download it again.',
    );
  }
}

/** A record that was passed on in a chat often comes back inside a Markdown fence. */
function withoutCodeFence(text: string): string {
  return text.trim().match(/^```\w*\s(.*)```$/s)?.[1] ?? text;
}

function whyNotJson(text: string, { message }: Error): string {
  if (!text.trim()) return 'The file is empty.';
  const position = Number(message.match(/at position (\d+)/)?.[1] ?? Number.NaN);
  if (position >= text.trimEnd().length || message.includes('end of JSON')) {
    return 'The file stops in the middle of the record. Download it again.';
  }
  if (/^\s*\{\s*[“”]/.test(text))
    return 'An editor has turned the straight quotes into curly ones.';
  const line = text.slice(0, position).split(/\r\n|\r|\n/).length;
  const where = Number.isNaN(position) ? '' : ` (line ${line})`;
  return `The file is not JSON${where}: ${message.replace(/\s+/g, ' ')}.`;
}

function isTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || !value) return false;
  return (
    depth > DEEPEST_NESTING || Object.values(value).some((inner) => isTooDeep(inner, depth + 1))
  );
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new UnreadableFile(whyNotJson(text, error as Error));
  }
}

/** Reads a JSON file in UTF-8 or UTF-16. Throws an `UnreadableFile` that names the cause. */
export async function readJsonFile(file: string): Promise<unknown> {
  const json = parse(withoutCodeFence(decode(await readBytes(file))));
  if (isTooDeep(json)) throw new UnreadableFile('The JSON is nested far deeper than any record.');
  return json;
}
