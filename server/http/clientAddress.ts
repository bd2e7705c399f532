import type { Request } from 'express';
import ipaddr from 'ipaddr.js';

/** The address that rate limits count a request under. Proxy headers count only with `--trust-proxy`. */
export function clientAddress({ ip = '' }: Pick<Request, 'ip'>): string {
  // Some proxies add the client's port.
  const bare = ip.match(/^\[(.+)\](?::\d+)?$/)?.[1] ?? ip.match(/^([\d.]+):\d+$/)?.[1] ?? ip;
  if (!ipaddr.isValid(bare)) return 'unknown';
  const address = ipaddr.process(bare);
  // One IPv6 subscriber has a whole /64 to pick addresses from.
  return 'parts' in address ? address.parts.slice(0, 4).join(':') : address.toString();
}
