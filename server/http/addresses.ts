import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import ipaddr from 'ipaddr.js';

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

/** Whether `other` is on the subnet of one of this machine's IPv4 addresses. */
export function isNeighbour(own: string, other: string): boolean {
  const interfaces = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  const cidr = interfaces.find(({ address }) => address === own)?.cidr;
  return Boolean(cidr && ipaddr.IPv4.parse(other).match(ipaddr.IPv4.parseCIDR(cidr)));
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

interface SocketRoute {
  /** What to call this server. */
  name: string;
  /** For Colyseus, which sends clients there instead of to the address that they know. */
  publicAddress: string | undefined;
  socketPath: string;
}

/** How a table's socket finds this process. One of several cannot count on the page's address. */
export function socketRouteOf(
  { publicAddress, redis }: { publicAddress?: string; redis?: string },
  { local, lan }: Addresses,
): SocketRoute {
  const name = publicAddress ?? new URL(lan[0] ?? local).host;
  if (name.startsWith('/'))
    return { name, publicAddress: undefined, socketPath: `${name.slice(1)}/` };
  return { name, publicAddress: publicAddress || redis ? name : undefined, socketPath: '' };
}
