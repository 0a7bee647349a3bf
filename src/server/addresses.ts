import { BlockList, isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

const EVERY_INTERFACE = ['0.0.0.0', '::'];
const LOOPBACK = new BlockList();
LOOPBACK.addSubnet('127.0.0.0', 8);
LOOPBACK.addAddress('::1', 'ipv6');

/** Where browsers can reach a server. */
export interface Reach {
  /** From other devices, the likeliest first. */
  readonly remote: readonly string[];
  /** From this computer. */
  readonly local: string;
  readonly isLoopback: boolean;
}

// A home's network is more likely the phones' than one of containers or of a VPN.
const rankOf = (host: string) => ['172.', '10.', '192.168.'].findIndex((start) => host.startsWith(start));

export function reachOf(
  { address, port }: Omit<AddressInfo, 'family'>,
  interfaces = networkInterfaces(),
): Reach {
  const urlOf = (host: string) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
  if (!EVERY_INTERFACE.includes(address)) {
    const isLoopback = LOOPBACK.check(address, isIPv6(address) ? 'ipv6' : 'ipv4');
    return { remote: isLoopback ? [] : [urlOf(address)], local: urlOf(address), isLoopback };
  }
  const hosts = Object.values(interfaces)
    .flatMap((found = []) => found)
    .flatMap((found) => (found.family === 'IPv4' && !found.internal ? [found.address] : []));
  return {
    remote: hosts.toSorted((a, b) => rankOf(b) - rankOf(a)).map(urlOf),
    local: urlOf('127.0.0.1'),
    isLoopback: false,
  };
}
