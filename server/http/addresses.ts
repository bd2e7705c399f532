import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

export interface Addresses {
  local: string;
  /** LAN addresses, the most reachable first. Empty when the server listens only on loopback. */
  lan: string[];
}

const ALL_INTERFACES = ['0.0.0.0', '::'];
/** Reserved for documentation, so that only a default route leads there. */
const FAR_ADDRESS = '203.0.113.1';
/** Networks of containers and virtual machines, which a phone cannot reach. `veth` covers Hyper-V and WSL. */
const BRIDGE = /^(docker|podman|br-|bridge|veth|virbr|lx[cd]br|cni|vmnet|vmware|vbox|virtualbox)/i;
/** VPN interfaces. A VPN often holds the default route, but phones on the LAN cannot reach it. */
const TUNNEL = /^(u?tun|tap|wg|zt|ipsec)|vpn|tailscale|wireguard|zerotier|nordlynx|mullvad|warp/i;

export function isLoopback(address: string): boolean {
  return address === '::1' || /^(::ffff:)?127\./.test(address);
}

/** Connecting a UDP socket sends nothing, but makes the system pick the route and its own address on it. */
async function defaultRouteAddress(): Promise<string | null> {
  const socket = createSocket('udp4');
  try {
    socket.connect(9, FAR_ADDRESS);
    await once(socket, 'connect');
    return socket.address().address;
  } catch {
    // A LAN without internet has no default route.
    return null;
  } finally {
    socket.close();
  }
}

/** Ranks an address: the lower the rank, the more likely a phone can reach it. */
function rankOf(name: string, address: string, isDefaultRoute: boolean): number {
  if (address.startsWith('169.254.')) return 4;
  if (isDefaultRoute) return TUNNEL.test(name) ? 2 : 0;
  return TUNNEL.test(name) || BRIDGE.test(name) ? 3 : 1;
}

async function lanHosts(): Promise<string[]> {
  const routed = await defaultRouteAddress();
  return Object.entries(networkInterfaces())
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map(({ address }) => ({ address, rank: rankOf(name, address, address === routed) })),
    )
    .sort((one, other) => one.rank - other.rank)
    .map(({ address }) => address);
}

export async function addressesOf({ address, port }: AddressInfo): Promise<Addresses> {
  const url = (host: string): string => `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
  if (ALL_INTERFACES.includes(address))
    return { local: url('localhost'), lan: (await lanHosts()).map(url) };
  return { local: url(address), lan: isLoopback(address) ? [] : [url(address)] };
}

interface SocketRoute {
  /** This server's display name. */
  name: string;
  /** Colyseus tells clients to open their sockets at this address, instead of the page's. */
  publicAddress: string | undefined;
  socketPath: string;
}

/** Decides how a table's socket reaches this process. In a cluster, the page's address is not enough. */
export function socketRouteOf(
  { publicAddress, redis }: { publicAddress?: string; redis?: string },
  { local, lan }: Addresses,
): SocketRoute {
  const name = publicAddress ?? new URL(lan[0] ?? local).host;
  if (name.startsWith('/'))
    return { name, publicAddress: undefined, socketPath: `${name.slice(1)}/` };
  return { name, publicAddress: publicAddress || redis ? name : undefined, socketPath: '' };
}
