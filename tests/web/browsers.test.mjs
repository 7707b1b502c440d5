// Firefox and WebKit, through WebDriver, each on an X server of its own.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { PNG } from 'pngjs';
import { Key } from 'selenium-webdriver';

import { native } from './programs.mjs';
import { root } from './server.mjs';
import { eventually, readDatabase } from './watching.mjs';
import { browsers, launch } from './webdriver.mjs';

/** @import { WebDriver } from 'selenium-webdriver' */
/** @import { Description, Run } from '../../web/app/game.js' */
/** @import { Host } from './server.mjs' */

/** Runs in the page: how far it has got with starting. */
function startingState() {
  const { value, max } = document.querySelector('progress') ?? {};
  return JSON.stringify({
    address: location.href,
    readyState: document.readyState,
    message: document.getElementById('message')?.textContent,
    loaded: `${value} of ${max} bytes`,
    started: Boolean(window.carom),
    localStorage: Object.keys(localStorage),
  });
}

/** Runs in the page, and stands in for a slow disk: the next transaction that writes lasts until it is aborted. */
function holdNextWrite() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (/** @type {unknown} */ value, /** @type {string} */ key) {
    IDBObjectStore.prototype.put = put;
    window.mock = { held: key };
    const keepBusy = () => {
      try {
        this.count().onsuccess = keepBusy;
      } catch {
        // It was aborted.
      }
    };
    keepBusy();
    return put.call(this, value, key);
  };
}

/** One window of such a browser. */
class Player {
  /**
   * @param {WebDriver} session
   * @param {Host} host
   */
  constructor(session, host) {
    this.session = session;
    this.host = host;
  }

  async load(address = '') {
    await this.session.get(this.host.url + address);
    await this.started();
  }

  async started() {
    try {
      await this.until(({ texts }) => texts.length > 0);
    } catch (cause) {
      throw new Error(`the game did not start: ${await this.session.executeScript(startingState)}`, { cause });
    }
  }

  /**
   * @param {(description: Description) => unknown} accept
   * @returns {Promise<Description>}
   */
  until(accept) {
    return eventually(
      () => this.session.executeScript('return window.carom?.describe()'),
      (seen) => seen && accept(seen),
    );
  }

  /** @param {(run: Run) => unknown} accept */
  async run(accept) {
    return /** @type {Run} */ ((await this.until(({ run }) => run && accept(run))).run);
  }

  /** @param {string} key */
  press(key) {
    return this.session.actions().keyDown(key).pause(50).keyUp(key).perform();
  }

  /** @param {string} label */
  async choose(label) {
    const find = (/** @type {Description} */ { targets }) => targets.find((each) => each.label.startsWith(label));
    const { x, y } = find(await this.until(find)) ?? assert.fail();
    await this.session
      .actions()
      .move({ x: Math.round(x), y: Math.round(y), duration: 0 })
      .press()
      .release()
      .perform();
  }

  /** @returns {Promise<Record<string, number[]>>} */
  files() {
    return this.session.executeScript(readDatabase);
  }

  /** Waits until all that earlier pages left in local storage is in IndexedDB. */
  tookInAll() {
    return eventually(() => this.session.executeScript('return localStorage.length === 0'));
  }

  /** @param {Buffer} bytes */
  drop(bytes) {
    return this.session.executeScript(
      (/** @type {number[]} */ content) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(content)], 'dropped'));
        dispatchEvent(new DragEvent('drop', { dataTransfer }));
      },
      [...bytes],
    );
  }
}

for (const [name, browser] of Object.entries(browsers)) {
  test(name, async (t) => {
    const { session, host, home } = await launch(t, browser);
    const player = new Player(session, host);

    /** Waits for an automatic replay that verifies natively with this hash. @param {string} hash */
    const recorded = (hash) =>
      eventually(async () =>
        Object.entries(await player.files()).some(([file, bytes]) => {
          if (!file.startsWith('replays/recent-')) return false;
          const path = join(home, 'run.replay');
          writeFileSync(path, Buffer.from(bytes));
          return JSON.parse(native(['replay', 'verify', path, '--json'])).hash === hash;
        }),
      );

    await t.test('starts and draws', async () => {
      await player.load();
      await eventually(
        async () => {
          const { data } = PNG.sync.read(Buffer.from(await session.takeScreenshot(), 'base64'));
          return new Set(new Uint32Array(Uint8Array.from(data).buffer)).size;
        },
        (colours) => colours > 1000,
      );
    });

    await t.test('plays, saves, continues after a reload, and records what verifies natively', async () => {
      await player.load('?play=breakout&seed=1');
      await player.press(Key.SPACE);
      await player.run((run) => run.score > 0);
      await player.press(Key.ESCAPE);
      const { hash } = await player.run((run) => run.state === 'paused');
      await recorded(hash);
      await player.load();
      await player.choose('Continue');
      assert.equal((await player.run((run) => run.state === 'paused')).hash, hash);
    });

    await t.test('keeps a run that is left without a pause', async () => {
      await player.press(Key.ESCAPE);
      const start = await player.run((run) => run.state === 'playing');
      const { ticks } = await player.run((run) => run.ticks > start.ticks + 10);
      await player.load();
      await player.choose('Continue');
      assert.ok((await player.run((run) => run.state === 'paused')).ticks >= ticks);
    });

    // A browser keeps a page for Back only when it goes to another address.
    await t.test('starts, and keeps the run, after leaving it for another address', async () => {
      await player.load('?play=breakout&seed=2');
      await player.press(Key.SPACE);
      const { ticks } = await player.run((run) => run.score > 0);
      await player.load();
      await player.tookInAll();
      await player.choose('Continue');
      assert.ok((await player.run((run) => run.state === 'paused')).ticks >= ticks);
    });

    await t.test('starts after a page is left in the middle of a write, and that page saves after Back', async () => {
      await player.load('?play=breakout&seed=3');
      await player.press(Key.SPACE);
      await player.run((run) => run.score > 0);
      await session.executeScript(holdNextWrite);
      await player.press(Key.ESCAPE);
      const left = await player.run((run) => run.state === 'paused');
      await eventually(() => session.executeScript('return window.mock?.held'));
      await player.load();
      await player.tookInAll();

      await session.navigate().back();
      await player.started();
      if (!(await session.executeScript('return window.mock'))) return t.diagnostic('Back loaded the page anew');
      assert.equal((await player.run((run) => run.state === 'paused')).hash, left.hash);
      await recorded(left.hash);
      await player.press(Key.ESCAPE);
      await player.run((run) => run.ticks > left.ticks);
      await player.press(Key.ESCAPE);
      await recorded((await player.run((run) => run.state === 'paused')).hash);
      assert.deepEqual((await player.until(() => true)).toasts, []);
    });

    for (const game of ['breakout', 'balance']) {
      await t.test(`plays a native replay of ${game} again to the same hash`, async () => {
        const path = join(home, 'native.replay');
        const report = native(['autoplay', game, '--seed', '5', '--max-seconds', '4', '--record', path, '--json']);
        await player.load();
        await player.drop(readFileSync(path));
        await player.until(({ targets }) => targets.some(({ label }) => label === 'Timeline'));
        await player.press(Key.ARROW_RIGHT);
        await player.choose('More');
        await player.choose('Take over from here');
        assert.equal((await player.run(() => true)).hash, JSON.parse(report).hash);
      });
    }

    await t.test('edits a number by a click and keys, and cancels with Esc', async () => {
      await player.load('?play=sandbox');
      const fieldIn = (/** @type {Description} */ { targets }) => targets.find(({ role }) => role === 'textField');
      for (const [text, key] of [
        ['3', Key.ENTER],
        ['7', Key.ESCAPE],
      ]) {
        const { x, y } = fieldIn(await player.until(fieldIn)) ?? assert.fail();
        await session
          .actions()
          .move({ x: Math.round(x), y: Math.round(y), duration: 0 })
          .click()
          .perform();
        await player.until((now) => fieldIn(now)?.editing);
        await player.press(text);
        await player.until((now) => fieldIn(now)?.value === text);
        await player.press(key);
        await player.until((now) => !fieldIn(now)?.editing && fieldIn(now)?.value === '3');
      }
    });

    await t.test('takes in what release 1.0 stored', async () => {
      const stored = JSON.parse(readFileSync(join(root, 'tests/corpus/browser-storage-v1-full.json'), 'utf8'));
      await session.executeScript(
        'for (const [name, value] of arguments[0]) localStorage.setItem(`carom/${name}`, value)',
        Object.entries(stored),
      );
      await player.load();
      await player.tookInAll();
      const names = Object.keys(await player.files());
      assert.deepEqual(
        Object.keys(stored).filter((file) => !names.includes(file)),
        [],
      );
    });
  });
}
