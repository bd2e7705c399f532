import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import { SIZES } from '../../common/limits.ts';
import { Refusal } from '../../common/refusals.ts';
import type { Login } from '../base/login.ts';
import type { RateLimits } from '../base/RateLimits.ts';
import type { Online } from '../players/Online.ts';

/** A request for server-sent events. */
export interface StreamRequest {
  stream: ServerResponse;
  address: string;
  login: Login | null;
}

/** Opens streams of server-sent events, counts them by address, and counts their readers as online. */
export class EventStreams {
  private readonly byAddress = new Map<string, number>();

  constructor(
    private readonly online: Online,
    private readonly rates: RateLimits,
  ) {}

  /** False if the reader has already gone. */
  open({ stream, address, login }: StreamRequest): boolean {
    if (stream.closed) return false;
    if (this.rates.isOn) this.count(stream, address);
    // A visitor without a name yet is online too.
    const depart = this.online.arrive(login?.player.id ?? randomUUID(), login?.loginId ?? '', () =>
      stream.destroy(),
    );
    stream.on('close', depart);
    stream.writeHead(200, { 'Content-Type': 'text/event-stream', 'X-Accel-Buffering': 'no' });
    return true;
  }

  private count(stream: ServerResponse, address: string): void {
    const counts = this.byAddress;
    const streams = counts.get(address) ?? 0;
    if (streams >= SIZES.lobbyStreamsPerAddress) throw new Refusal('rate_limited');
    counts.set(address, streams + 1);
    stream.on('close', () => {
      const left = (counts.get(address) ?? 1) - 1;
      if (left > 0) counts.set(address, left);
      else counts.delete(address);
    });
  }
}
