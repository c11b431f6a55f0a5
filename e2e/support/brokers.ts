// The brokers that tests and benchmarks start. Each listens on loopback, and keeps its data in a temporary directory.
import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import type { Readable } from 'node:stream';
import { promisify } from 'node:util';
import sirv from 'sirv';
import which from 'which';

/** Debian installs it outside an ordinary user's PATH. */
export const findMosquitto = () =>
  process.env.MOSQUITTO_PATH ??
  ['mosquitto', '/usr/sbin/mosquitto'].map((name) => which.sync(name, { nothrow: true })).find(Boolean);

/** Resolves to the first match of `pattern` in the `output` of `child`. Rejects if `child` exits first. */
const waitForOutput = (child: ChildProcess, output: Readable, pattern: RegExp) =>
  new Promise<RegExpExecArray>((resolve, reject) => {
    let text = '';
    output.on('data', (chunk) => {
      const match = pattern.exec((text += chunk));
      if (match) resolve(match);
    });
    child.on('error', reject).on('close', (code) => reject(new Error(`The broker exited with code ${code}: ${text}`)));
  });

async function stopProcess(child: ChildProcess) {
  if (child.kill()) await once(child, 'exit');
}

/** Serves `dist` with the embedded broker. */
export async function startEmbeddedBroker() {
  const dataDirectory = mkdtempSync(`${tmpdir()}/keepers-`);
  let child: ChildProcess;
  async function startProcess(port: string) {
    child = spawn(process.execPath, ['src/cli/serve.ts', '--port', port, '--data', dataDirectory], {
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    return new URL((await waitForOutput(child, child.stdout!, /http:\S+\//))[0]);
  }
  const { href, port } = await startProcess('0');
  return {
    siteUrl: href,
    relayUrl: `ws://127.0.0.1:${port}/relay`,
    getProcessId: () => child.pid!,
    async restart() {
      await stopProcess(child);
      await startProcess(port);
    },
    async stop() {
      await stopProcess(child);
      rmSync(dataDirectory, { recursive: true });
    },
  };
}

/** Resolves to the free port on which `server` listens. */
async function startListening(server: Server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return (server.address() as AddressInfo).port;
}

async function findFreePort() {
  const server = createServer();
  const port = await startListening(server);
  await once(server.close(), 'close');
  return port;
}

/** Runs mosquitto on the files in `deploy`, and serves a static build that names it in KEEPERS_RELAY. */
export async function startMosquitto() {
  const directory = mkdtempSync(`${tmpdir()}/keepers-`);
  // Started by root, mosquitto continues as its own user.
  chmodSync(directory, 0o777);
  const relayPort = await findFreePort();
  const relayUrl = `ws://127.0.0.1:${relayPort}`;
  copyFileSync('deploy/keepers.acl', `${directory}/keepers.acl`);
  writeFileSync(
    `${directory}/mosquitto.conf`,
    readFileSync('deploy/mosquitto.conf', 'utf8')
      .replace('listener 9001', `listener ${relayPort}`)
      .replace(/\/(etc|var\/lib)\/mosquitto/g, directory),
  );
  let child: ChildProcess;
  async function startProcess() {
    child = spawn(findMosquitto()!, ['-c', `${directory}/mosquitto.conf`], { stdio: ['ignore', 'ignore', 'pipe'] });
    await waitForOutput(child, child.stderr!, /mosquitto version \S+ running/);
  }
  await promisify(execFile)('node_modules/.bin/vite', ['build', '--logLevel', 'warn'], {
    env: { ...process.env, KEEPERS_RELAY: relayUrl, KEEPERS_OUTPUT: `${directory}/site` },
  });
  await startProcess();
  const server = createServer(sirv(`${directory}/site`));
  const port = await startListening(server);
  return {
    siteUrl: `http://127.0.0.1:${port}/`,
    relayUrl,
    async restart() {
      await stopProcess(child);
      await startProcess();
    },
    async stop() {
      server.close().closeAllConnections();
      await stopProcess(child);
      rmSync(directory, { recursive: true });
    },
  };
}
