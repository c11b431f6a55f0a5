// One device's connection to one table's topics. It carries values, and knows no game.
import mqtt from 'mqtt';
import { equalBytes } from '@noble/ciphers/utils.js';
import * as v from 'valibot';
import { captureResult } from '../errors.ts';
import { createId } from '../storage/keys.ts';
import { MAX_IDLE_DAYS, PRESENCE_LEVEL, getTopic } from './relay-limits.ts';
import { createTableCipher } from './table-cipher.ts';

/** The external broker, defined by the build. If it is empty, the relay is the server of this page. */
declare const RELAY_URL: string;

const RECONNECT_DELAY_MS = 1000;
/** A connection that returns none of its own messages for this long is dead, as after a phone was locked. */
const ECHO_TIMEOUT_MS = 6000;
/** Keeps instant bots within the relay's rate limit. */
const MIN_PUBLISH_INTERVAL_MS = 25;
const HEARTBEAT_INTERVAL_MS = 15_000;
const PRESENCE_TIMEOUT_MS = 2.5 * HEARTBEAT_INTERVAL_MS;

const presenceSchema = v.object({ deviceId: v.string(), event: v.picklist(['arrived', 'present', 'left']) });

export interface RelayListener {
  /** Returns the value to publish, or undefined if there is none yet. */
  getValue: () => unknown;
  onValue: (value: unknown) => void;
  /** A message was rejected, here or by `onValue`. */
  onError: (error: Error) => void;
  /** The relay has returned `value`, so it holds it. */
  onDelivered: (value: unknown) => void;
  /** Called with undefined while there is no connection. */
  onPresence: (deviceIds: string[] | undefined) => void;
}

export interface RelayConnection {
  /** Publishes the latest value now, or as soon as there is a connection. */
  publishValue: () => void;
  close: () => void;
}

export function connectToRelay(secret: string, deviceId: string, listener: RelayListener): RelayConnection {
  const { tableId, encryptValue, decryptValue } = createTableCipher(secret);
  const [ownTopic, presenceTopic] = [getTopic(tableId, deviceId), getTopic(tableId, PRESENCE_LEVEL)];
  // The library accepts any Uint8Array, although its types name Node's Buffer.
  const createPayload = (value: unknown) => encryptValue(value) as Buffer;
  const client = mqtt.connect(RELAY_URL || new URL('relay', location.href.replace(/^http/, 'ws')).href, {
    protocolVersion: 5,
    clientId: createId(),
    username: tableId,
    reconnectPeriod: RECONNECT_DELAY_MS,
    reconnectOnConnackError: true,
    connectTimeout: ECHO_TIMEOUT_MS,
    resubscribe: false,
    queueQoSZero: false,
    // The default timer needs a blob worker, which the Content Security Policy forbids.
    timerVariant: 'native',
    will: { topic: presenceTopic, payload: createPayload({ deviceId, event: 'left' }) },
  });
  const lastSeenTimes = new Map<string, number>();
  /** The message that awaits its echo. There is at most one, so a burst of changes becomes one message. */
  let pending: { value: unknown; payload: Uint8Array } | undefined;
  let hasNewValue = false;
  let publishTimer: ReturnType<typeof setTimeout> | undefined;
  let echoTimer: ReturnType<typeof setTimeout> | undefined;

  const expectEcho = () => (echoTimer ??= setTimeout(() => client.stream.destroy(), ECHO_TIMEOUT_MS));
  function cancelEchoTimeout() {
    clearTimeout(echoTimer);
    echoTimer = undefined;
  }

  function publishPresence(event: v.InferOutput<typeof presenceSchema>['event']) {
    if (!client.connected) return;
    client.publish(presenceTopic, createPayload({ deviceId, event }));
    expectEcho();
  }

  function flushValue() {
    const value = listener.getValue();
    if (!hasNewValue || pending || publishTimer || !client.connected || value === undefined) return;
    hasNewValue = false;
    const payload = createPayload(value);
    pending = { value, payload };
    client.publish(ownTopic, payload, {
      retain: true,
      properties: { messageExpiryInterval: MAX_IDLE_DAYS * 24 * 60 * 60 },
    });
    expectEcho();
    publishTimer = setTimeout(() => {
      publishTimer = undefined;
      flushValue();
    }, MIN_PUBLISH_INTERVAL_MS);
  }

  function publishValue() {
    hasNewValue = true;
    flushValue();
  }

  function handlePresence(presence: v.InferOutput<typeof presenceSchema>) {
    if (presence.event === 'left') lastSeenTimes.delete(presence.deviceId);
    else lastSeenTimes.set(presence.deviceId, Date.now());
    // Another tab of this device may be the one that left.
    if (presence.event === (presence.deviceId === deviceId ? 'left' : 'arrived')) publishPresence('present');
    listener.onPresence(
      [...lastSeenTimes].flatMap(([id, time]) => (Date.now() - time < PRESENCE_TIMEOUT_MS ? id : [])),
    );
  }

  function handleMessage(topic: string, payload: Uint8Array) {
    if (pending && topic === ownTopic && equalBytes(payload, pending.payload)) {
      const { value } = pending;
      pending = undefined;
      listener.onDelivered(value);
      cancelEchoTimeout();
      flushValue();
    } else if (topic === presenceTopic) handlePresence(v.parse(presenceSchema, decryptValue(payload)));
    // An empty message only clears a retained one.
    else if (payload.length > 0) listener.onValue(decryptValue(payload));
    if (!pending) cancelEchoTimeout();
  }

  client.on('connect', () => {
    client.subscribe(getTopic(tableId, '+'));
    // Any device can restore a relay that has lost the table.
    publishValue();
    publishPresence('arrived');
  });
  client.on('message', (topic, payload) => {
    const { error } = captureResult(() => handleMessage(topic, payload));
    if (error) listener.onError(error);
  });
  client.on('close', () => {
    pending = undefined;
    cancelEchoTimeout();
    lastSeenTimes.clear();
    listener.onPresence(undefined);
  });
  // `close` follows and reports the outage, and the client reconnects.
  client.on('error', console.debug);

  const heartbeatTimer = setInterval(() => publishPresence('present'), HEARTBEAT_INTERVAL_MS);
  const listeners = new AbortController();
  document.addEventListener('visibilitychange', () => publishPresence('arrived'), listeners);
  addEventListener('offline', () => publishPresence('present'), listeners);
  return {
    publishValue,
    close() {
      listeners.abort();
      clearInterval(heartbeatTimer);
      client.end(true);
    },
  };
}
