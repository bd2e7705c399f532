import { Protocol } from '@colyseus/core';
import { WAITS } from '../../common/limits.ts';
import type { Clock } from '../base/clock.ts';
import { hasReadableType } from './frames.ts';
import { GuardedSocket, POLICY_VIOLATION } from './GuardedSocket.ts';

const PROTOCOL_ERROR = 1002;

/** A socket that also keeps from Colyseus the frames which it would mishandle. */
export class ColyseusSocket extends GuardedSocket {
  /** Set until the client confirms its join. Colyseus queues all that it is sent until then. */
  private cancelHandshakeWait: (() => void) | null = null;

  awaitHandshake(clock: Clock): void {
    this.cancelHandshakeWait = clock.after(WAITS.handshakeMs, () =>
      this.closeForViolation(POLICY_VIOLATION, 'join not confirmed'),
    );
    this.once('close', () => this.cancelHandshakeWait?.());
  }

  /** Colyseus reuses a patch's buffer, so a backed-up socket would otherwise send later bytes. */
  override send(...[data, options, done]: unknown[]): void {
    super.send(Buffer.from(data as Uint8Array), options, done);
  }

  protected override deliver(frame: Buffer, isBinary: unknown): boolean {
    if (this.cancelHandshakeWait) {
      if (frame[0] !== Protocol.JOIN_ROOM)
        return this.closeForViolation(PROTOCOL_ERROR, 'join not confirmed');
      // Colyseus starts to listen just before it asks for the confirmation.
      if (this.listenerCount('message') === 0)
        return this.closeForViolation(PROTOCOL_ERROR, 'join confirmed too early');
      this.cancelHandshakeWait();
      this.cancelHandshakeWait = null;
    }
    try {
      if (hasReadableType(frame)) return super.deliver(frame, isBinary);
    } catch {
      // Colyseus decodes a frame's header outside any try.
    }
    return this.closeForViolation(PROTOCOL_ERROR, 'malformed frame');
  }
}
