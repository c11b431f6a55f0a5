// Time from a link to a usable page on slow 4G, with an empty cache.
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { pipeline } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { launchChromium } from '../browser.ts';
import { PHONE } from './run-in-browser.ts';
import { computeMedian, printResult } from './statistics.ts';

const LATENCY_MS = 150;
/** 1.6 Mbit/s. */
const BYTES_PER_MS = 200;
const PACKET_BYTES = 4000;
const RUN_COUNT = 3;
const CONTENT_TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
};

const CASES = [
  { label: 'First throw', link: '', selector: 'main button.primary', targetMs: 2000 },
  { label: 'First throw', link: '#/play?rules=yahtzee&seed=4', selector: 'main button.primary', targetMs: 2000 },
  { label: 'First throw', link: '#/play?rules=maxi&daily=2027-01-04', selector: 'main button.primary', targetMs: 2000 },
  { label: 'The form', link: '#/new', selector: 'main button.primary' },
  { label: 'Today’s game', link: '#/', selector: 'main h2' },
  { label: 'First answer', link: '#/advise?rules=kata&dice=42461', selector: '[aria-label=Advice] h2', targetMs: 2500 },
];

const files = new Map(
  readdirSync('dist', { recursive: true, encoding: 'utf8' })
    .filter(extname)
    .map((path) => [`/${path}`, gzipSync(readFileSync(`dist/${path}`))]),
);

// The server throttles, because the browser's own emulation omits the service worker, which shares the bandwidth.
let linkIdleTime = 0;
async function* transmitBytes(bytes: Buffer) {
  await sleep(LATENCY_MS);
  for (let start = 0; start < bytes.length; start += PACKET_BYTES) {
    const packet = bytes.subarray(start, start + PACKET_BYTES);
    linkIdleTime = Math.max(linkIdleTime, performance.now()) + packet.length / BYTES_PER_MS;
    await sleep(linkIdleTime - performance.now());
    yield packet;
  }
}

const server = createServer(({ url }, response) => {
  const path = url === '/' ? '/index.html' : url!.split('?')[0]!;
  response.writeHead(files.has(path) ? 200 : 404, {
    'Content-Encoding': 'gzip',
    'Content-Type': CONTENT_TYPES[extname(path)] ?? 'application/octet-stream',
  });
  // A closed page ends its downloads early.
  pipeline(transmitBytes(files.get(path) ?? gzipSync('')), response, () => {});
}).listen(0, '127.0.0.1');
await once(server, 'listening');
const baseURL = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;

const browser = await launchChromium();
for (const { label, link, selector, targetMs } of CASES) {
  const times = [];
  for (let runIndex = 0; runIndex < RUN_COUNT; runIndex++) {
    const page = await browser.newPage({ baseURL, viewport: PHONE, hasTouch: true });
    await page.goto(link, { waitUntil: 'commit' });
    const time = await page.waitForFunction((target) => document.querySelector(target) && performance.now(), selector);
    times.push((await time.jsonValue())!);
    await page.close();
  }
  printResult(`${label} at /${link}`, computeMedian(times), 'ms', targetMs);
}
await browser.close();
server.close();
