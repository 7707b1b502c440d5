// Drives the built site in Chromium as a player would. docs/web.md has an example.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { after } from 'node:test';

import { chromium } from 'playwright-core';
import { PNG } from 'pngjs';

import { Host } from './server.mjs';
import { eventually, installManualClock, patienceMilliseconds, readDatabase } from './watching.mjs';

export { eventually };

/** @import { TestContext } from 'node:test' */
/** @import { Browser, BrowserContextOptions, CDPSession, Page } from 'playwright-core' */
/** @import { Description, Run } from '../../web/app/game.js' */
/** @typedef {{x: number, y: number}} Point In CSS pixels. */

/** Small, since the graphics are drawn in software. */
export const desktop = { viewport: { width: 640, height: 480 } };
export const phone = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };
export const phoneOnItsSide = { ...phone, viewport: { width: 640, height: 360 } };

function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const found = ['chromium', 'chromium-browser', 'google-chrome']
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
  return process.env.CHROMIUM ?? found ?? assert.fail('put chromium on PATH, or name it in CHROMIUM');
}

export const launchOptions = {
  executablePath: findChromium(),
  args: ['--enable-unsafe-swiftshader', '--disable-quic'],
};
/** @type {Promise<Browser> | undefined} */
let browser;
after(async () => (await browser)?.close());

/** For `before`, where thousands of frames must pass and nobody looks at them: the game skips its drawing. */
export function drawNothing() {
  WebGL2RenderingContext.prototype.isContextLost = () => true;
}

/** A valid settings file with these further lines. @param {string} lines */
export const settingsWith = (lines) => ({ 'settings.toml': `format = "carom-settings"\nversion = 1\n${lines}\n` });

/**
 * @typedef {object} Options
 * @property {string} [address] Follows the site's address, as `?play=breakout&seed=1`.
 * @property {BrowserContextOptions} [device] `desktop` unless given.
 * @property {Record<string, string>} [stored] Files that the player has from release 1.0, as it stored them.
 * @property {() => void} [before] Runs in the page before the site does, to stand in for a device.
 * @property {boolean} [manualClock] Time stands still but for `Tab.frames`.
 * @property {RegExp} [expectedErrors] Any other error or warning on the console fails the test.
 */

/**
 * A new profile and a host of its own, with nothing loaded yet. Both end with the test.
 * @param {TestContext} test
 * @param {Options} options
 */
export async function prepare(test, { device = desktop, stored = {}, before, manualClock, expectedErrors } = {}) {
  const host = await new Host().start();
  const { origin } = new URL(host.url);
  const localStorage = Object.entries(stored).map(([name, value]) => ({ name: `carom/${name}`, value }));
  const context = await (
    await (browser ??= chromium.launch(launchOptions))
  ).newContext({
    locale: 'en-GB',
    storageState: localStorage.length > 0 ? { cookies: [], origins: [{ origin, localStorage }] } : undefined,
    ...device,
  });
  context.setDefaultTimeout(patienceMilliseconds);
  if (before) await context.addInitScript(before);
  if (manualClock) await context.addInitScript(installManualClock);

  /** @type {string[]} */
  const faults = [];
  context.on('weberror', (error) => faults.push(String(error.error().stack)));
  context.on('request', (request) => new URL(request.url()).origin === origin || faults.push(request.url()));
  context.on('console', (message) => {
    // The software driver remarks on the screenshots that the tests themselves take.
    const serious = ['error', 'warning'].includes(message.type()) && !message.text().includes('GPU stall');
    if (serious && !expectedErrors?.test(message.text())) faults.push(message.text());
  });
  test.after(async () => {
    await context.close();
    host.stop();
    assert.deepEqual(faults, [], 'errors on the console, or requests to another host');
  });
  return new Tab(await context.newPage(), host, manualClock);
}

/**
 * As `prepare`, with the game loaded and running.
 * @param {TestContext} test
 * @param {Options} options
 */
export async function open(test, options = {}) {
  return (await prepare(test, options)).load(options.address);
}

/** One tab. `page` is Playwright's, for keys and the mouse. */
export class Tab {
  #manualClock;
  /** @type {Promise<CDPSession> | undefined} */
  #session;

  /**
   * @param {Page} page
   * @param {Host} host
   */
  constructor(page, host, manualClock = false) {
    this.page = page;
    this.host = host;
    this.#manualClock = manualClock;
  }

  /** Chromium's own protocol, for what Playwright has no call for. */
  session() {
    return (this.#session ??= this.page.context().newCDPSession(this.page));
  }

  async load(address = '') {
    await this.page.goto(this.host.url + address);
    return this.#started();
  }

  async reload() {
    await this.page.reload();
    return this.#started();
  }

  async #started() {
    await eventually(() => this.page.evaluate(() => Boolean(window.carom)));
    await this.frames(2);
    return this;
  }

  /** Another tab of the same profile. */
  async another(address = '') {
    return new Tab(await this.page.context().newPage(), this.host, this.#manualClock).load(address);
  }

  /** Lets frames pass. Under the manual clock each takes `milliseconds`. */
  async frames(count = 3, milliseconds = 50) {
    if (this.#manualClock) return this.page.evaluate((gaps) => window.runFrames(gaps), Array(count).fill(milliseconds));
    await this.page.evaluate(async (left) => {
      for (; left > 0; left -= 1) await new Promise(requestAnimationFrame);
    }, count);
  }

  describe() {
    return this.page.evaluate(() => window.carom.describe());
  }

  /** Lets the game run until its description is accepted. @param {(description: Description) => unknown} accept */
  until(accept) {
    return eventually(() => this.frames(1).then(() => this.describe()), accept);
  }

  /** As `until`, of the run of Breakout or Balance. @param {(run: Run) => unknown} accept */
  async run(accept = () => true) {
    return /** @type {Run} */ ((await this.until(({ run }) => run && accept(run))).run);
  }

  /** What the canvas draws at `place`, in its own pixels, is at this point of the page. @param {Point} place */
  async pointOf({ x, y }) {
    const ratio = await this.page.evaluate(() => devicePixelRatio);
    return { x: x / ratio, y: y / ratio };
  }

  /** Waits for a widget whose label, followed by its value, starts so. @param {string} words */
  async target(words) {
    const find = (/** @type {Description} */ { targets }) =>
      targets.find(({ label, value }) => `${label} ${value}`.startsWith(words));
    return find(await this.until(find)) ?? assert.fail();
  }

  /** Clicks, or on a phone taps, the widget that `target` finds. @param {string} label */
  async choose(label) {
    const { x, y } = await this.pointOf(
      (await this.target(label)).shown ?? assert.fail(`${label} has to be scrolled to`),
    );
    const touch = await this.page.evaluate(() => navigator.maxTouchPoints > 0);
    if (touch) {
      await this.touch('touchStart', { x, y });
      await this.touch('touchEnd');
    } else {
      await this.page.mouse.click(x, y);
    }
    await this.frames();
  }

  /** As a screen reader does: a click on the widget's element, with no pointer. @param {string} label */
  async activate(label) {
    const { id } = await this.target(label);
    await this.page.evaluate((wanted) => {
      const index = window.carom.describe().targets.findIndex((each) => each.id === wanted);
      /** @type {HTMLElement} */ (document.querySelectorAll('#widgets > *')[index]).click();
    }, id);
    await this.frames();
  }

  /** Presses and releases each key in turn. @param {string[]} keys */
  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames(2);
    }
  }

  /**
   * Puts fingers down, moves them or lifts them all.
   * @param {'touchStart' | 'touchMove' | 'touchEnd'} type
   * @param {Point[]} points
   */
  async touch(type, ...points) {
    const touchPoints = points.map(({ x, y }, id) => ({ x, y, id }));
    await (await this.session()).send('Input.dispatchTouchEvent', { type, touchPoints });
    await this.frames(2);
  }

  /**
   * Drops a file on the page.
   * @param {string} name
   * @param {string | Buffer} content
   */
  async drop(name, content) {
    await this.page.evaluate(
      (file) => {
        const dataTransfer = new DataTransfer();
        const bytes = Uint8Array.from(atob(file.base64), (letter) => letter.charCodeAt(0));
        dataTransfer.items.add(new File([bytes], file.name));
        document.querySelector('canvas')?.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
      },
      { name, base64: Buffer.from(content).toString('base64') },
    );
  }

  /** Runs `action`, and returns the file that it makes the page save. @param {() => Promise<unknown>} action */
  async download(action) {
    const [file] = await Promise.all([this.page.waitForEvent('download'), action()]);
    return { name: file.suggestedFilename(), path: await file.path() };
  }

  /** Every file in IndexedDB, by name. */
  async files() {
    const files = await this.page.evaluate(readDatabase);
    return new Map(Object.entries(files).map(([name, bytes]) => [name, Buffer.from(bytes)]));
  }

  /** A stored text file. @param {string} name */
  async stored(name) {
    return (await this.files()).get(name)?.toString() ?? null;
  }

  /** Gives the site so much room in all, or the usual. @param {number} [bytes] */
  async setQuota(bytes) {
    const { origin } = new URL(this.host.url);
    await (await this.session()).send('Storage.overrideQuotaForOrigin', { origin, quotaSize: bytes });
  }

  /** What the screen shows, in its own pixels. */
  async picture() {
    return PNG.sync.read(await this.page.screenshot());
  }
}
