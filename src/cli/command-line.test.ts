import { renderUnicodeCompact } from 'uqr';
import { expect, test } from 'vitest';
import { describeAddress, parseOptions } from './command-line.ts';

const INTERFACES = {
  lo: [{ address: '127.0.0.1', family: 'IPv4', internal: true }],
  docker0: [{ address: '172.17.0.1', family: 'IPv4', internal: false }],
  wlan0: [
    { address: 'fe80::1', family: 'IPv6', internal: false },
    { address: '192.168.1.7', family: 'IPv4', internal: false },
  ],
};

const describeArguments = (args, interfaces = INTERFACES) => {
  const { host, port } = parseOptions(args);
  return describeAddress({ address: host, port }, interfaces);
};

test.each([
  [['--host'], 'http://192.168.1.7:6363/'],
  [['--host', '-p', '80'], 'http://192.168.1.7:80/'],
  [['--host', '10.0.0.2'], 'http://10.0.0.2:6363/'],
  [['--host', 'fd00::2'], 'http://[fd00::2]:6363/'],
])('%j prints %s and its QR code', (args, expectedUrl) => {
  const { lanUrl, message } = describeArguments(args);
  expect(lanUrl).toBe(expectedUrl);
  expect(message).toContain(`${expectedUrl}\n${renderUnicodeCompact(expectedUrl)}`);
});

test.each([
  [[], INTERFACES],
  [['--host', '127.0.0.1'], INTERFACES],
  [['--host'], { lo: INTERFACES.lo }],
])('%j offers no LAN address that cannot work', (args, interfaces) => {
  const { lanUrl, message } = describeArguments(args, interfaces);
  expect(lanUrl).toBeUndefined();
  expect(message).toMatch(/^Keepers is at http:\/\/127\.0\.0\.1:6363\/\nOther devices cannot reach it/);
});
