// What the `keepers` command reads and prints.
import type { AddressInfo } from 'node:net';
import { homedir, type networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { renderUnicodeCompact } from 'uqr';

type Interfaces = ReturnType<typeof networkInterfaces>;

// Browser storage is per origin, so there is no fallback to another port.
const DEFAULT_PORT = '6363';
const WILDCARD_ADDRESSES = ['0.0.0.0', '::'];

export const USAGE = `Usage: keepers [--port ${DEFAULT_PORT}] [--host [address]] [--data directory]
Serves the game and its relay for shared tables, on this computer only unless --host is given.`;

export const parseOptions = (args: readonly string[]) =>
  parseArgs({
    // `parseArgs` has no optional values.
    args: args.map((argument, index) =>
      argument === '--host' && !/^[^-]/.test(args[index + 1] ?? '') ? '--host=0.0.0.0' : argument,
    ),
    options: {
      port: { type: 'string', short: 'p', default: DEFAULT_PORT },
      host: { type: 'string', default: '127.0.0.1' },
      data: { type: 'string', default: join(homedir(), '.keepers') },
      help: { type: 'boolean', short: 'h' },
    },
  }).values;

/** The address at which the local network reaches a server that listens on `address`, if any. */
function findLanAddress(address: string, interfaces: Interfaces) {
  if (!WILDCARD_ADDRESSES.includes(address)) return /^(127\.|::1$)/.test(address) ? undefined : address;
  const addresses = Object.values(interfaces).flatMap((entries = []) =>
    entries.filter(({ family, internal }) => family === 'IPv4' && !internal),
  );
  // Containers and VPNs add interfaces, and a home network is most often in 192.168/16.
  return (addresses.find((entry) => entry.address.startsWith('192.168.')) ?? addresses[0])?.address;
}

/** The start-up message of a server that listens on `address` and `port`, and its URL on the local network, if any. */
export function describeAddress({ address, port }: AddressInfo, interfaces: Interfaces) {
  const formatUrl = (host: string) => `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
  const lanAddress = findLanAddress(address, interfaces);
  const lanUrl = lanAddress && formatUrl(lanAddress);
  const lines = [
    `Keepers is at ${formatUrl(WILDCARD_ADDRESSES.includes(address) ? '127.0.0.1' : address)}`,
    lanUrl
      ? `Phones on this network reach it at ${lanUrl}\n${renderUnicodeCompact(lanUrl)}`
      : 'Other devices cannot reach it. To let them, connect to a network and add --host.',
  ];
  return { lanUrl, message: lines.join('\n') };
}
