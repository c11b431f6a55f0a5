import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import mqtt from 'mqtt';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { MAX_MESSAGE_BYTES, getTopic } from '../services/table/relay-limits.ts';
import { RELAY_LIMITS, startRelay } from './relay.ts';

const [TABLE_ID, OTHER_TABLE_ID] = ['a'.repeat(32), 'b'.repeat(32)];
const DAY_MS = 24 * 60 * 60 * 1000;

let dataDirectory, port, stopServer;

/** Stops the previous server, and starts one on the same database. */
async function startServer(limits = {}) {
  await stopServer?.();
  const server = createServer();
  const stopRelay = await startRelay(server, `${dataDirectory}/relay.sqlite`, { ...RELAY_LIMITS, ...limits });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  port = server.address().port;
  stopServer = () => stopRelay().then(() => server.close());
}

beforeEach(() => void (dataDirectory = mkdtempSync(`${tmpdir()}/keepers-`)));
afterEach(async () => {
  await stopServer();
  stopServer = undefined;
  vi.useRealTimers();
  rmSync(dataDirectory, { recursive: true });
});

const connectClient = (username = TABLE_ID, options = {}) =>
  mqtt.connectAsync(
    `ws://127.0.0.1:${port}/relay`,
    { protocolVersion: 5, username, reconnectPeriod: 0, ...options },
    false,
  );

/** Resolves to the HTTP status of a WebSocket handshake. */
const requestUpgrade = (origin?: string) =>
  new Promise((resolve) =>
    new WebSocket(`ws://127.0.0.1:${port}/relay`, { origin })
      .on('upgrade', ({ statusCode }) => resolve(statusCode))
      .on('unexpected-response', (_request, { statusCode }) => resolve(statusCode)),
  );

/** Resolves to whether the relay accepted the retained message, rather than closing the connection. */
const publishMessage = (client, topic, payload) =>
  new Promise((resolve) => {
    const handleClose = () => resolve(false);
    client.once('close', handleClose).on('error', handleClose);
    client.publish(topic, payload, { retain: true, qos: 1 }, (error) => {
      client.off('close', handleClose).off('error', handleClose);
      resolve(!error);
    });
  });

const storeMessage = async (level, payload, tableId = TABLE_ID) =>
  publishMessage(await connectClient(tableId), getTopic(tableId, level), payload);

/** The retained payloads of a table, which arrive before the echo of a later message. */
async function readPayloads(tableId = TABLE_ID) {
  const client = await connectClient(tableId);
  const payloads = [];
  const { promise, resolve } = Promise.withResolvers();
  client.on('message', (topic, payload) => (topic.endsWith('/end') ? resolve() : payloads.push(String(payload))));
  await client.subscribeAsync(getTopic(tableId, '+'));
  client.publish(getTopic(tableId, 'end'), 'end');
  await promise;
  return payloads.sort((a, b) => a.localeCompare(b));
}

test('a page of another origin is refused', async () => {
  await startServer();
  expect(await requestUpgrade(`http://127.0.0.1:${port}`)).toBe(101);
  for (const origin of ['https://other.example', `http://127.0.0.1:${port + 1}`, 'null'])
    expect(await requestUpgrade(origin)).toBe(403);
});

test('a connection needs a table id and a clean session', async () => {
  await startServer();
  for (const username of ['', '+', '#', `${TABLE_ID}/a`])
    await expect(connectClient(username)).rejects.toThrow(/refused/);
  await expect(connectClient(TABLE_ID, { clean: false, clientId: 'a' })).rejects.toThrow(/refused|connect/);
});

test('a connection is confined to its table', async () => {
  await startServer();
  await storeMessage('a', 'other', OTHER_TABLE_ID);
  for (const filter of ['#', '+/+/+', 'keepers/#', 'keepers/+/a', getTopic(OTHER_TABLE_ID, '+'), '$SYS/#'])
    await expect((await connectClient()).subscribeAsync(filter), filter).rejects.toThrow(/Subscribe error/);
  for (const topic of [getTopic(OTHER_TABLE_ID, 'a'), getTopic(TABLE_ID, 'a/b'), 'keepers', '$SYS/a'])
    expect(await publishMessage(await connectClient(), topic, 'own'), topic).toBe(false);
  const will = { topic: getTopic(OTHER_TABLE_ID, 'a'), payload: 'will', retain: true };
  (await connectClient(TABLE_ID, { will })).stream.destroy();
  expect(await readPayloads()).toEqual([]);
  expect(await readPayloads(OTHER_TABLE_ID)).toEqual(['other']);
});

test('a retained message is delivered although another follows it at once, as on each connect', async () => {
  await startServer();
  const client = await connectClient();
  const payloads = new Set();
  client.on('message', (_topic, payload) => payloads.add(String(payload)));
  client.subscribe(getTopic(TABLE_ID, '+'));
  client.publish(getTopic(TABLE_ID, 'presence'), 'first');
  await vi.waitFor(() => expect(payloads).toContain('first'), 5000);
  client.publish(getTopic(TABLE_ID, 'a'), 'table', { retain: true });
  client.publish(getTopic(TABLE_ID, 'presence'), 'last');
  await vi.waitFor(() => expect([...payloads]).toEqual(['first', 'table', 'last']), 5000);
});

test('an oversized message is refused', async () => {
  await startServer();
  expect(await storeMessage('a', Buffer.alloc(MAX_MESSAGE_BYTES))).toBe(true);
  expect(await storeMessage('b', Buffer.alloc(MAX_MESSAGE_BYTES + 1024))).toBe(false);
  expect(await readPayloads()).toHaveLength(1);
});

test('a connection that exceeds the rate is closed', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  await startServer({ maxMessagesPerSecond: 2 });
  const client = await connectClient();
  const publishNext = () => publishMessage(client, getTopic(TABLE_ID, 'a'), 'a');
  expect([await publishNext(), await publishNext()]).toEqual([true, true]);
  vi.setSystemTime(Date.now() + 1000);
  expect([await publishNext(), await publishNext(), await publishNext()]).toEqual([true, true, false]);
});

test('a connection beyond the limit is refused until another closes', async () => {
  await startServer({ maxConnections: 2 });
  const [client] = [await connectClient(), await connectClient()];
  expect(await requestUpgrade()).toBe(503);
  await client.endAsync();
  await vi.waitFor(connectClient, 10_000);
});

test('storage is limited in bytes and in devices, also after a restart', async () => {
  const limits = { maxStoredBytes: 10, maxDevicesPerTable: 2 };
  await startServer(limits);
  expect([await storeMessage('a', 'aaaa'), await storeMessage('b', 'bbbb')]).toEqual([true, true]);
  expect(await storeMessage('c', 'c')).toBe(false);
  await startServer(limits);
  expect(await storeMessage('a', 'ccc', OTHER_TABLE_ID)).toBe(false);
  expect([await storeMessage('a', 'AAAAAA'), await storeMessage('b', '')]).toEqual([true, true]);
  expect(await storeMessage('a', 'ccc', OTHER_TABLE_ID)).toBe(true);
  expect(await readPayloads()).toEqual(['AAAAAA']);
});

test('a table outlasts a restart, and is deleted after 30 idle days', async () => {
  vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'] });
  await startServer();
  await storeMessage('a', 'a');
  await storeMessage('a', 'other', OTHER_TABLE_ID);
  vi.setSystemTime(Date.now() + 29 * DAY_MS);
  await startServer();
  expect(await readPayloads(OTHER_TABLE_ID)).toEqual(['other']);
  await storeMessage('b', 'b');

  vi.setSystemTime(Date.now() + 2 * DAY_MS);
  await startServer();
  expect([await readPayloads(), await readPayloads(OTHER_TABLE_ID)]).toEqual([['a', 'b'], []]);
  vi.setSystemTime(Date.now() + 28 * DAY_MS);
  vi.advanceTimersByTime(DAY_MS / 24);
  expect(await readPayloads()).toEqual([]);
});
