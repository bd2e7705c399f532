import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import type { Request } from '../../common/frames.ts';
import { SIZES } from '../../common/limits.ts';
import { Refusal } from '../../common/refusals.ts';
import { parseInput, parseJson } from '../base/input.ts';
import { REQUEST_FRAME } from '../table/requests.ts';

/** How long a program may take to exit by itself, once its input has ended. */
const EXIT_MS = 500;
const QUOTED_CHARACTERS = 80;
const NOTES_HINT = ' (notes belong on standard error)';
const START_PROBLEMS: Record<string, string> = {
  ENOENT: 'was not found',
  EACCES: 'is not executable',
};

export type FaultKind = 'died' | 'timeout' | 'flood' | 'illegal';

/** Something that a bot's program did wrong. The message continues a sentence that starts with the bot. */
export class ProgramFault extends Error {
  constructor(
    readonly kind: FaultKind,
    message: string,
  ) {
    super(message);
  }
}

export function illegalAnswer(line: string, why: string): ProgramFault {
  return new ProgramFault('illegal', `answered ${line.slice(0, QUOTED_CHARACTERS)}: ${why}`);
}

/** Null is a pass. */
function requestIn(line: string): Request | null {
  try {
    const json = parseJson(line);
    return json === null ? null : parseInput(REQUEST_FRAME, json);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw illegalAnswer(line, error.message + (line.startsWith('{') ? '' : NOTES_HINT));
  }
}

const running = new Set<Program>();
process.on('exit', () => {
  for (const program of running) program.kill();
});

/** A bot's process, which reads one line and answers with one. */
export class Program {
  /** Resolves when the program has broken down, which includes being stopped. */
  readonly failed: Promise<ProgramFault>;
  private readonly child: ChildProcess;
  private fault: ProgramFault | null = null;
  private onFailed!: (fault: ProgramFault) => void;
  /** Oldest first. There are several only if a slow program is still on an earlier table's question. */
  private readonly questions: { resolve(line: string): void; reject(fault: ProgramFault): void }[] =
    [];
  private lastAnswer = '';
  private bytesSinceAsked = 0;

  /** A string is run by the shell, and a list as it is. */
  constructor(command: string | string[], stderr: 'inherit' | 'pipe') {
    const [file = '', ...args] = [command].flat();
    this.failed = new Promise((resolve) => {
      this.onFailed = resolve;
    });
    this.child = spawn(file, args, {
      shell: typeof command === 'string',
      stdio: ['pipe', 'pipe', stderr],
      // In a process group of its own, so that whatever it starts can be killed with it.
      detached: process.platform !== 'win32',
    });
    running.add(this);
    const { stdin, stdout } = this.child;
    // A write fails only because the program has ended, which is reported below.
    stdin?.on('error', () => {});
    stdout?.on('data', ({ length }: Buffer) => this.countOutput(length));
    if (stdout) createInterface(stdout).on('line', (line) => this.onLine(line.trim()));
    this.child
      .on('error', ({ code, message }: NodeJS.ErrnoException) =>
        this.fail(
          'died',
          `cannot be started: ${JSON.stringify(file)} ${START_PROBLEMS[code ?? ''] ?? message}`,
        ),
      )
      .on('exit', () => this.kill())
      .on('close', (code, signal) => this.fail('died', `exited with ${signal ?? `code ${code}`}`));
  }

  get stderr(): Readable | null {
    return this.child.stderr;
  }

  /** Rejects with a `ProgramFault`. After any but an illegal answer, the program is dead. */
  async ask(frame: string): Promise<Request | null> {
    if (this.fault) throw this.fault;
    this.bytesSinceAsked = 0;
    const line = new Promise<string>((resolve, reject) => {
      this.questions.push({ resolve, reject });
    });
    this.child.stdin?.write(`${frame}\n`);
    return requestIn(await line);
  }

  fail(kind: FaultKind, message: string): void {
    this.fault ??= new ProgramFault(kind, message);
    for (const { reject } of this.questions.splice(0)) reject(this.fault);
    this.onFailed(this.fault);
    this.kill();
    // A process that has left the group may still hold the pipes.
    for (const pipe of this.child.stdio) pipe?.destroy();
  }

  /** Ends its input, so that it can save what it has learnt, and then kills what is left. */
  async stop(): Promise<void> {
    this.child.stdin?.end();
    const signal = AbortSignal.timeout(EXIT_MS);
    if (!this.fault) await once(this.child, 'close', { signal }).catch(() => {});
    this.fail('died', 'was stopped');
  }

  kill(): void {
    const { pid } = this.child;
    if (!running.delete(this) || !pid) return;
    if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    else
      try {
        process.kill(-pid, 'SIGKILL');
      } catch {
        // The whole group has exited.
      }
  }

  private countOutput(bytes: number): void {
    this.bytesSinceAsked += bytes;
    if (this.bytesSinceAsked > SIZES.frameBytes)
      this.fail('flood', `wrote more than ${SIZES.frameBytes} bytes for one move`);
  }

  private onLine(line: string): void {
    if (!line) return;
    const question = this.questions.shift();
    if (question) {
      this.lastAnswer = line;
      question.resolve(line);
      return;
    }
    // Either of the two may be the note, and the other the move.
    const lines = [this.lastAnswer, line].filter(Boolean);
    const quoted = lines.map((one) => one.slice(0, QUOTED_CHARACTERS)).join(', and then ');
    this.fail('flood', `wrote more lines than it was asked for${NOTES_HINT}: ${quoted}`);
  }
}
