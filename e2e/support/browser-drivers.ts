// Playwright drives only its own patched builds of Firefox and WebKit. These drivers run the distribution's builds.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect } from '@playwright/test';
import { launch } from 'puppeteer-core';
import { Capabilities, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { findFirefox } from '../../scripts/browser.ts';

export interface BrowserDriver {
  openUrl(url: string): Promise<unknown>;
  reloadPage(): Promise<unknown>;
  clickAt(x: number, y: number): Promise<unknown>;
  runScript<Result>(script: (argument: string) => Result, argument?: string): Promise<Result>;
  closeBrowser(): Promise<unknown>;
}

export async function launchFirefox(): Promise<BrowserDriver> {
  const browser = await launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    defaultViewport: { width: 1280, height: 800 },
    timeout: 90_000,
  });
  const page = await browser.newPage();
  return {
    openUrl: (url) => page.goto(url),
    reloadPage: () => page.reload(),
    clickAt: (x, y) => page.mouse.click(x, y),
    runScript: (script, argument) => page.evaluate(script, argument),
    closeBrowser: () => browser.close(),
  };
}

/** Starts WebKitWebDriver on loopback `port`, under a virtual X server. */
export async function launchWebKit(port: number): Promise<BrowserDriver> {
  const server = spawn('xvfb-run', ['-a', 'WebKitWebDriver', `--port=${port}`], { detached: true, stdio: 'ignore' });
  await once(server, 'spawn');
  const stopServer = () => server.exitCode === null && process.kill(-server.pid!);
  try {
    const serverUrl = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${serverUrl}/status`)).toPass({ timeout: 60_000 });
    const driver = WebDriver.createSession(new Executor(new HttpClient(serverUrl)), new Capabilities());
    await driver.getSession();
    return {
      openUrl: (url) => driver.get(url),
      reloadPage: () => driver.navigate().refresh(),
      clickAt: (x, y) => driver.actions().move({ x, y, duration: 0 }).press().release().perform(),
      runScript: (script, argument = '') => driver.executeScript(script, argument),
      closeBrowser: () => driver.quit().finally(stopServer),
    };
  } catch (error) {
    stopServer();
    throw error;
  }
}
