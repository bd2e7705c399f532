import type { Socket } from 'node:net';
import { Protocol } from '@colyseus/core';
import { WebSocket } from 'ws';
import { FLOOD, SIZES, WAITS } from '../../common/limits.ts';
import type { Clock } from '../base/clock.ts';
import { hasReadableType } from './frames.ts';

const PROTOCOL_ERROR = 1002;
const POLICY_VIOLATION = 1008;

type SendArguments = [
  data: Uint8Array,
  options: { binary?: boolean },
  done?: (error?: Error) => void,
];

/** A WebSocket with limits, so that a client which floods it or stops reading harms no other client. */
export class GuardedSocket extends WebSocket {
  private floodLimit: typeof FLOOD | null = null;
  private second = { endsAt: 0, frames: 0, bytes: 0 };
  /** Set until the client confirms its join. Colyseus queues all that it is sent until then. */
  private cancelHandshakeWait: (() => void) | null = null;

  private wire: Socket | null = null;
  private isCorked = false;
  /** Rounds of the heartbeat since the peer last sent anything. */
  silentRounds = 0;

  guard(wire: Socket, clock: Clock, limitsFloods: boolean): void {
    this.wire = wire;
    this.floodLimit = limitsFloods ? FLOOD : null;
    this.cancelHandshakeWait = clock.after(WAITS.handshakeMs, () =>
      this.closeForViolation(POLICY_VIOLATION, 'join not confirmed'),
    );
    this.once('close', () => this.cancelHandshakeWait?.());
  }

  /** Colyseus reuses a patch's buffer, so a backed-up socket would otherwise send later bytes. */
  override send(...[data, options, done]: unknown[]): void {
    if (this.bufferedAmount > SIZES.backlogBytes) this.terminate();
    this.corkForThisTurn();
    super.send(...([Buffer.from(data as Uint8Array), options, done] as SendArguments));
  }

  override emit(event: string | symbol, ...args: unknown[]): boolean {
    if (event !== 'message' && event !== 'ping' && event !== 'pong')
      return super.emit(event, ...args);
    const frame = args[0] as Buffer;
    this.silentRounds = 0;
    if (this.readyState !== WebSocket.OPEN) return false;
    if (this.isFlooding(frame) || this.bufferedAmount > SIZES.backlogBytes) {
      return this.closeForViolation(POLICY_VIOLATION, 'too many messages');
    }
    if (event === 'message' && this.cancelHandshakeWait) {
      if (frame[0] !== Protocol.JOIN_ROOM)
        return this.closeForViolation(PROTOCOL_ERROR, 'join not confirmed');
      // Colyseus starts to listen just before it asks for the confirmation.
      if (this.listenerCount('message') === 0)
        return this.closeForViolation(PROTOCOL_ERROR, 'join confirmed too early');
      this.cancelHandshakeWait();
      this.cancelHandshakeWait = null;
    }
    try {
      if (event !== 'message' || hasReadableType(frame)) return super.emit(event, ...args);
    } catch {
      // Colyseus decodes a frame's header outside any try.
    }
    return this.closeForViolation(PROTOCOL_ERROR, 'malformed frame');
  }

  /** Buffers writes until the current tick ends, so that a move's secret, patch and answer are one write. */
  private corkForThisTurn(): void {
    if (this.isCorked) return;
    this.isCorked = true;
    this.wire?.cork();
    process.nextTick(() => {
      this.isCorked = false;
      this.wire?.uncork();
    });
  }

  private isFlooding(frame: Buffer): boolean {
    const { floodLimit } = this;
    if (!floodLimit) return false;
    const now = performance.now();
    if (now >= this.second.endsAt) this.second = { endsAt: now + 1000, frames: 0, bytes: 0 };
    this.second.frames += 1;
    this.second.bytes += frame.length;
    return (
      this.second.frames > floodLimit.framesPerSecond ||
      this.second.bytes > floodLimit.bytesPerSecond
    );
  }

  /** Closes with a reason, and reads no more. The socket is destroyed when `closeTimeout` runs out. */
  private closeForViolation(code: number, reason: string): false {
    this.close(code, reason);
    this.pause();
    return false;
  }
}
