import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

export interface Addresses {
  local: string;
  /** Likeliest first. Empty when the server listens on loopback alone. */
  lan: string[];
}

const ALL_INTERFACES = ['0.0.0.0', '::'];
/** Bridges and tunnels, which a friend's phone cannot reach. */
const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|vmnet|vbox|utun|tun|tailscale|vEthernet)/;

export function isLoopback(address: string): boolean {
  return address === '::1' || /^(::ffff:)?127\./.test(address);
}

function lanHosts(): string[] {
  const isVirtual = (name: string): number => Number(VIRTUAL_INTERFACE.test(name));
  return Object.entries(networkInterfaces())
    .sort(([one], [other]) => isVirtual(one) - isVirtual(other))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}

export function addressesOf({ address, port }: AddressInfo): Addresses {
  const url = (host: string): string => `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
  if (ALL_INTERFACES.includes(address))
    return { local: url('localhost'), lan: lanHosts().map(url) };
  return { local: url(address), lan: isLoopback(address) ? [] : [url(address)] };
}
