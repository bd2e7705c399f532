import { EventEmitter, once } from 'node:events';
import { WebSocket } from 'ws';
import type { ReplyFrame, Request, StateFrame } from '../../common/frames.ts';

/** A JSON socket that hands on every state, and can be cut without a goodbye. */
export class JsonLink {
  latest: StateFrame | null = null;
  isClosed = false;
  private readonly socket: WebSocket;
  private readonly news = new EventEmitter();
  private reply: ReplyFrame | null = null;

  constructor(url: string, onState: (frame: StateFrame) => void) {
    this.socket = new WebSocket(url)
      .on('message', (data) => {
        const frame: StateFrame | ReplyFrame = JSON.parse(String(data));
        if (frame.type === 'reply') this.reply = frame;
        if (frame.type === 'state') {
          this.latest = frame;
          onState(frame);
        }
        this.news.emit('news');
      })
      // The close that follows is all that matters.
      .on('error', () => {})
      .on('close', () => {
        this.isClosed = true;
        this.news.emit('news');
      });
  }

  /** Resolves once this holds, or the socket has closed. */
  async until(holds: () => unknown): Promise<void> {
    while (!this.isClosed && !holds()) await once(this.news, 'news');
  }

  /** One at a time. Null if the socket closed first. */
  async request(request: Request): Promise<ReplyFrame | null> {
    this.reply = null;
    this.socket.send(JSON.stringify({ id: 0, ...request }));
    await this.until(() => this.reply);
    return this.reply;
  }

  cut(): void {
    this.socket.terminate();
  }
}
