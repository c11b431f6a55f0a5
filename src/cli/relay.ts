// The embedded MQTT broker. It confines each connection to one table, and never sees a key.
import type { IncomingMessage, Server } from 'node:http';
import { Readable } from 'node:stream';
import { Aedes, type AuthenticateError, type Client } from 'aedes';
import createPersistence from 'aedes-persistence';
import { createWebSocketStream, WebSocketServer } from 'ws';
import { MAX_IDLE_DAYS, MAX_MESSAGE_BYTES, getTopic } from '../services/table/relay-limits.ts';
import { openRetainedStore } from './retained-store.ts';

/** Also stated in docs/tables.md. */
export const RELAY_LIMITS = {
  maxConnections: 5000,
  maxMessagesPerSecond: 100,
  maxStoredBytes: 1024 ** 3,
  maxDevicesPerTable: 32,
};

/** A message's header, topic and properties. */
const MAX_PACKET_BYTES = MAX_MESSAGE_BYTES + 1024;
const HOUR_MS = 60 * 60 * 1000;
const NOT_AUTHORIZED = 5;

/** Browsers name the page's origin. A page of another site must not use this relay. */
const isSameOrigin = ({ headers: { origin, host } }: IncomingMessage) =>
  origin === undefined || URL.parse(origin)?.host === host;

/** Serves MQTT over WebSocket at `/relay` of `server`. Resolves to a function that stops it. */
export async function startRelay(server: Server, databasePath: string, limits = RELAY_LIMITS) {
  const store = openRetainedStore(databasePath, limits);
  const connections = new WeakMap<Client, { tableId: string; windowStart: number; messageCount: number }>();
  const getLevel = (client: Client, topic: string) => {
    const prefix = getTopic(connections.get(client)!.tableId, '');
    return topic.startsWith(prefix) ? topic.slice(prefix.length) : '';
  };

  function exceedsRate(client: Client) {
    const connection = connections.get(client)!;
    if (Date.now() - connection.windowStart >= 1000)
      Object.assign(connection, { windowStart: Date.now(), messageCount: 0 });
    return ++connection.messageCount > limits.maxMessagesPerSecond;
  }

  const broker = await Aedes.createBroker({
    maximumPacketSize: MAX_PACKET_BYTES,
    maxSubscriptions: 1,
    // No session outlives its connection, so only retained messages take storage.
    preConnect: (_client, { clean, properties }, callback) =>
      callback(null, !!clean && !properties?.sessionExpiryInterval),
    persistence: Object.assign(createPersistence(), {
      // `authorizePublish` stores the message, since it must refuse one that does not fit.
      createRetainedStreamCombi: (filters: string[]) =>
        Readable.from(
          filters
            .flatMap((filter) => store.listMessages(filter.split('/')[1]!))
            .map(({ topic, payload }) => ({ cmd: 'publish', qos: 0, topic, payload: Buffer.from(payload) })),
        ),
    }),
    authenticate(client, tableId = '', _password, callback) {
      connections.set(client, { tableId, windowStart: 0, messageCount: 0 });
      if (/^[\da-f]{32}$/.test(tableId)) callback(null, true);
      else
        callback(
          Object.assign(new Error('The user name must be a table id.'), {
            returnCode: NOT_AUTHORIZED,
          }) as AuthenticateError,
          false,
        );
    },
    authorizeSubscribe(client, subscription, callback) {
      if (exceedsRate(client)) callback(new Error('The connection exceeds maxMessagesPerSecond.'));
      else callback(null, ['+', '#'].includes(getLevel(client, subscription.topic)) ? subscription : null);
    },
    authorizePublish(client, packet, callback) {
      const { topic, payload, retain } = packet;
      const rejectMessage = (reason: string) => {
        callback(new Error(reason));
        client?.close();
      };
      if (!client || !/^[a-z\d]{1,16}$/.test(getLevel(client, topic)))
        return rejectMessage(`${topic} is not a topic of this table.`);
      if (exceedsRate(client)) return rejectMessage('The connection exceeds maxMessagesPerSecond.');
      try {
        if (retain && !store.storeMessage(connections.get(client)!.tableId, topic, Buffer.from(payload)))
          return rejectMessage('The message exceeds a storage limit.');
      } catch (error) {
        console.error(error);
        return rejectMessage('The message could not be stored.');
      }
      // Aedes awaits its own storage of a retained message, and drops it as a duplicate if a later one overtakes it.
      packet.retain = false;
      callback(null);
    },
  });

  const sockets = new WebSocketServer({
    noServer: true,
    path: '/relay',
    maxPayload: MAX_PACKET_BYTES,
    verifyClient: ({ req }, callback) => {
      if (!isSameOrigin(req)) callback(false, 403);
      else callback(sockets.clients.size < limits.maxConnections, 503);
    },
  });
  server.on('upgrade', (request, socket, head) =>
    sockets.handleUpgrade(request, socket, head, (webSocket) =>
      broker.handle(createWebSocketStream(webSocket), request),
    ),
  );

  const deleteIdleTables = () => store.deleteTablesIdleSince(Date.now() - MAX_IDLE_DAYS * 24 * HOUR_MS);
  deleteIdleTables();
  const cleanupTimer = setInterval(deleteIdleTables, HOUR_MS);
  return async () => {
    clearInterval(cleanupTimer);
    await new Promise<void>((resolve) => broker.close(resolve));
    for (const webSocket of sockets.clients) webSocket.terminate();
    store.close();
  };
}
