// Measures a shared table's latency on loopback, and the embedded broker's memory under load.
// Usage: node scripts/bench/tables.ts [--tables 1000] [--seconds 30] [--rounds 12]
import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import mqtt from 'mqtt';
import { startEmbeddedBroker } from '../../e2e/support/brokers.ts';
import { TABLE_RULES, TablePlayer } from '../../e2e/support/table-player.ts';
import { getTopic } from '../../src/services/table/relay-limits.ts';
import { launchChromium } from '../browser.ts';
import { PHONE } from './run-in-browser.ts';
import { computeMedian, printResult } from './statistics.ts';

const DEVICE_COUNT = 3;
/** A table of three near the end of a game of Yatzy. */
const MESSAGE_BYTES = 10_000;
const MOVE_INTERVAL_MS = 2000;

const { values } = parseArgs({
  options: {
    tables: { type: 'string', default: '1000' },
    seconds: { type: 'string', default: '30' },
    rounds: { type: 'string', default: String(TABLE_RULES.categories.length) },
  },
});

/** The time of each throw from its key press on one page to the frame that shows it on the other. */
async function measureLatencies(siteUrl: string, roundCount: number) {
  const browser = await launchChromium();
  try {
    const openDevice = async () => new TablePlayer(await browser.newPage({ viewport: PHONE, serviceWorkers: 'block' }));
    const [ada, bo] = [await openDevice(), await openDevice()];
    await bo.joinTable(await ada.openLobby(siteUrl), 'Bo');
    await ada.startGame(2);
    const latencies = [];
    for (const { shorthand } of TABLE_RULES.categories.slice(0, roundCount)) {
      for (const [mover, { page }] of [
        [ada, bo],
        [bo, ada],
      ] as const) {
        await mover.waitForTurn();
        // Lets the previous move's animation end, as a person would.
        await delay(800);
        // Each promise is wrapped, so that it is awaited only after the key press.
        const pressed = await mover.page.evaluateHandle(() => ({
          time: new Promise<number>((resolve) => addEventListener('keydown', () => resolve(Date.now()), true)),
        }));
        const shown = await page.evaluateHandle(() => {
          const readLabels = () =>
            [...document.querySelectorAll('[aria-label^="Die "]')].map((die) => die.ariaLabel).join();
          const previousLabels = readLabels();
          return {
            time: new Promise<number>((resolve) => {
              const checkFrame = () =>
                readLabels() === previousLabels
                  ? requestAnimationFrame(checkFrame)
                  : setTimeout(() => resolve(Date.now()));
              checkFrame();
            }),
          };
        });
        await mover.pressKeys('Enter');
        latencies.push((await shown.evaluate(({ time }) => time)) - (await pressed.evaluate(({ time }) => time)));
        await mover.pressKeys('e', ...shorthand.split(''), 'Enter');
      }
    }
    return latencies;
  } finally {
    await browser.close();
  }
}

/** The broker's peak resident set in MB, while each table makes a move every MOVE_INTERVAL_MS. */
async function measureMemory(relayUrl: string, processId: number, tableCount: number, durationMs: number) {
  const payload = randomBytes(MESSAGE_BYTES);
  const tables = [];
  let [sentCount, receivedCount, peakKilobytes] = [0, 0, 0];
  for (let tableIndex = 0; tableIndex < tableCount; tableIndex++) {
    const tableId = randomBytes(16).toString('hex');
    const connectDevice = async () => {
      const client = await mqtt.connectAsync(relayUrl, { protocolVersion: 5, username: tableId, reconnectPeriod: 0 });
      await client.subscribeAsync(getTopic(tableId, '+'));
      return client.on('message', () => receivedCount++);
    };
    tables.push({ tableId, clients: await Promise.all(Array.from({ length: DEVICE_COUNT }, connectDevice)) });
  }
  const sampleTimer = setInterval(() => {
    peakKilobytes = Math.max(peakKilobytes, Number(execFileSync('ps', ['-o', 'rss=', '-p', String(processId)])));
  }, 500);
  await Promise.all(
    tables.map(async ({ tableId, clients }, tableIndex) => {
      await delay((tableIndex / tableCount) * MOVE_INTERVAL_MS);
      for (let moveIndex = 0; moveIndex < durationMs / MOVE_INTERVAL_MS; moveIndex++, sentCount++) {
        const deviceIndex = moveIndex % DEVICE_COUNT;
        clients[deviceIndex]!.publish(getTopic(tableId, String(deviceIndex)), payload, { retain: true });
        await delay(MOVE_INTERVAL_MS);
      }
    }),
  );
  clearInterval(sampleTimer);
  for (const { clients } of tables) for (const client of clients) client.end(true);
  printResult('Messages that the broker had not delivered', sentCount * DEVICE_COUNT - receivedCount, 'messages', 0);
  return (peakKilobytes * 1024) / 1e6;
}

const broker = await startEmbeddedBroker();
try {
  const latencies = await measureLatencies(broker.siteUrl, Number(values.rounds));
  printResult(`A throw shown on the other device, median of ${latencies.length}`, computeMedian(latencies), 'ms', 100);
  const megabytes = await measureMemory(
    broker.relayUrl,
    broker.getProcessId(),
    Number(values.tables),
    1000 * Number(values.seconds),
  );
  printResult(`The broker's peak RSS with ${values.tables} active tables`, megabytes, 'MB', 300);
} finally {
  await broker.stop();
}
