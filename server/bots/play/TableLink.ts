import { EventEmitter, once } from 'node:events';
import { WebSocket } from 'ws';
import type { ReplyFrame, Request, StateFrame } from '../../../common/frames.ts';
import { WAITS } from '../../../common/limits.ts';
import type { JsonAdmission } from '../../../common/wire.ts';

/** The server pings a silent socket well within this. */
const SILENCE_MS = 4 * WAITS.heartbeatMs;

/** One JSON socket to a table, from the client's side. */
export class TableLink {
  /** The latest state, and the line in which it came. */
  latest: { frame: StateFrame; line: string } | null = null;
  closeCode: number | null = null;
  private readonly socket: WebSocket;
  private readonly news = new EventEmitter();
  private readonly replies = new Map<unknown, ReplyFrame>();
  private lastId = 0;

  constructor(serverUrl: string, { socket, publicAddress }: JsonAdmission) {
    const base = publicAddress ? `${new URL(serverUrl).protocol}//${publicAddress}` : serverUrl;
    this.socket = new WebSocket(base + socket);
    const silence = setTimeout(() => this.socket.terminate(), SILENCE_MS);
    // The server pings only a client that sends nothing, so a client that waits asks for itself.
    const pinging = setInterval(() => this.latest && this.socket.ping(), WAITS.heartbeatMs);
    this.socket
      .on('pong', () => silence.refresh())
      .on('message', (data) => this.hear(String(data)))
      // The close that follows is all that matters.
      .on('error', () => {})
      .on('close', (code) => {
        clearTimeout(silence);
        clearInterval(pinging);
        this.closeCode = code;
        this.news.emit('news');
      });
  }

  /** Resolves once this holds, or the socket has closed. */
  async until(holds: () => boolean): Promise<void> {
    while (this.closeCode === null && !holds()) await once(this.news, 'news');
  }

  /** Null if the socket closed first. */
  async request({ type, payload }: Request): Promise<ReplyFrame | null> {
    const id = ++this.lastId;
    this.socket.send(JSON.stringify({ id, type, payload }));
    await this.until(() => this.replies.has(id));
    const reply = this.replies.get(id) ?? null;
    this.replies.delete(id);
    return reply;
  }

  async close(code?: number): Promise<void> {
    this.socket.close(code);
    await this.until(() => false);
  }

  private hear(line: string): void {
    const frame: StateFrame | ReplyFrame = JSON.parse(line);
    if (frame.type === 'state') this.latest = { frame, line };
    if (frame.type === 'reply') this.replies.set(frame.id, frame);
    this.news.emit('news');
  }
}
