// The user's files in a browser: stored, shared between tabs, and taken over from earlier releases.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import fc from 'fast-check';

import { fromStored, toStored } from '../../web/app/packing.js';
import { drawNothing, eventually, open, prepare } from './harness.mjs';
import { root } from './server.mjs';

/** @import { Tab } from './harness.mjs' */

const quick = { address: '?play=breakout&pack=quick&seed=1', before: drawNothing, manualClock: true };
const sandbox = { ...quick, address: '?play=sandbox&pack=beam' };

/** @param {string} name */
const corpus = (name) => JSON.parse(readFileSync(join(root, 'tests/corpus', name), 'utf8'));

/** @param {Tab} tab */
async function scoreAndPause(tab) {
  await tab.press('Space');
  await tab.run((run) => run.score > 0);
  await tab.press('Escape');
}

/**
 * Waits until a folder has so many files, and returns their names.
 * @param {Tab} tab
 * @param {string} start
 * @param {number} count
 */
function filesIn(tab, start, count) {
  const names = async () => [...(await tab.files()).keys()].filter((name) => name.startsWith(start));
  return eventually(
    () => tab.frames(1).then(names),
    (found) => found.length === count,
  );
}

/** @param {Tab} tab */
const localKeys = (tab) => tab.page.evaluate(() => Object.keys(localStorage));

/**
 * Puts files straight into IndexedDB, as an earlier visit would have.
 * @param {Tab} tab
 * @param {Record<string, string>} base64
 */
function plant(tab, base64) {
  return tab.page.evaluate(async (planted) => {
    const request = indexedDB.open('carom', 1);
    await new Promise((resolve) => (request.onsuccess = resolve));
    const transaction = request.result.transaction(['files', 'stamps'], 'readwrite');
    for (const [name, text] of Object.entries(planted)) {
      transaction.objectStore('files').put(
        Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)),
        name,
      );
      transaction.objectStore('stamps').put(Math.random(), name);
    }
    await new Promise((oncomplete, onabort) => Object.assign(transaction, { oncomplete, onabort }));
    request.result.close();
  }, base64);
}

test('all that release 1.0 stored moves into IndexedDB byte for byte, and opens', async (t) => {
  /** @type {Record<string, string>} */
  const stored = corpus('browser-storage-v1-full.json');
  const tab = await open(t, { ...quick, address: '', stored });
  await eventually(
    () => localKeys(tab),
    (keys) => keys.length === 0,
  );
  const expected = Object.entries(stored).map(([name, value]) => [name, Buffer.from(fromStored(value))]);
  assert.deepEqual(Object.fromEntries(await tab.files()), Object.fromEntries(expected));

  await tab.reload();
  await tab.choose('Continue');
  assert.equal((await tab.run()).state, 'paused');
  await tab.choose('Back to menu');
  await tab.choose('Sandbox');
  await tab.until(({ texts }) =>
    ['Unsaved work.', 'Saved by you.'].every((words) => texts.some((text) => text.startsWith(words))),
  );
  await tab.press('Escape');
  await tab.choose('Breakout');
  await tab.choose('Editor');
  const { toasts } = await tab.until(({ texts }) => texts.includes('Unsaved draft'));
  assert.deepEqual(toasts, []);
});

test('what release 1.0 stored stays where it is for as long as there is no room to move it', async (t) => {
  const stored = corpus('browser-storage-v1.json');
  const tab = await prepare(t, { ...quick, stored });
  await tab.setQuota(1);
  await tab.load();
  await tab.until(({ toasts }) => toasts.some((text) => text.includes('is full')));
  const kept = Object.keys(stored).filter((name) => !name.startsWith('replays/recent-'));
  const left = await eventually(
    () => localKeys(tab),
    (keys) => keys.length <= kept.length,
  );
  assert.deepEqual(left.sort(), kept.map((name) => `carom/${name}`).sort());
  await tab.choose('Continue');
  assert.equal((await tab.run()).score, 1);
});

test('a database and the changes left beside it, both of version 1, open', async (t) => {
  const { files, left } = corpus('browser-database-v1.json');
  const tab = await open(t, { ...quick, address: '' });
  await plant(tab, files);
  await tab.page.evaluate((entries) => Object.assign(localStorage, entries), left);
  await tab.reload();
  await eventually(
    () => localKeys(tab),
    (keys) => keys.length === 0,
  );
  await filesIn(tab, 'saves/', 1);
  await tab.choose('Continue');
  assert.equal((await tab.run()).score, 1);
  await tab.choose('Back to menu');
  await tab.choose('Records');
  await tab.choose('Recently deleted');
  await tab.choose('Breakout · Quick');
  await filesIn(tab, 'saves/', 2);
});

test('work that finds no room is reported, outlasts its screen and the page, and is stored once there is', async (t) => {
  const tab = await prepare(t, sandbox);
  await tab.setQuota(1);
  await tab.load(sandbox.address);
  await tab.press('Digit2');
  await tab.until(({ toasts }) => toasts.some((text) => /Could not save: scenes.* is full/.test(text)));
  await tab.choose('Gallery');
  await tab.until(({ texts }) => texts.includes('NOT SAVED') && texts.some((text) => text.startsWith('Unsaved work.')));
  for (let visit = 0; visit < 2; visit += 1) {
    await tab.load();
    await tab.until(({ texts }) => texts.includes('NOT SAVED'));
    assert.equal((await localKeys(tab)).length, 1);
  }
  await tab.setQuota();
  await filesIn(tab, 'scenes/drafts/', 1);
  await tab.until(({ toasts }) => toasts.includes('Everything is saved now.'));
  assert.deepEqual(await localKeys(tab), []);
});

test('automatic replays yield their room to a draft, the oldest first', async (t) => {
  // Chromium's count of the room used is loose and late, so this stands in for a store that lacks one file's room.
  const before = () => {
    const { put, delete: remove } = IDBObjectStore.prototype;
    let full = true;
    IDBObjectStore.prototype.delete = function (/** @type {string} */ key) {
      full = false;
      return remove.call(this, key);
    };
    IDBObjectStore.prototype.put = function (/** @type {unknown} */ value, /** @type {string} */ key) {
      if (full && String(key).startsWith('scenes/')) throw new DOMException('full', 'QuotaExceededError');
      return put.call(this, value, key);
    };
  };
  const tab = await open(t, { ...sandbox, before });
  await plant(tab, {
    'replays/recent-1.replay': 'AAAA',
    'replays/recent-2.replay': 'AAAA',
    'replays/kept-1.replay': 'AAAA',
  });
  await tab.press('Digit2');
  await filesIn(tab, 'scenes/drafts/', 1);
  assert.deepEqual(await filesIn(tab, 'replays/', 2), ['replays/kept-1.replay', 'replays/recent-2.replay']);
  assert.deepEqual((await tab.describe()).toasts, []);
});

test('storage that is forbidden is reported, and the game goes on', async (t) => {
  const before = () => {
    for (const name of ['localStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('denied', 'SecurityError');
        },
      });
    }
  };
  const tab = await open(t, { ...quick, before });
  await scoreAndPause(tab);
  await tab.until(({ toasts }) => toasts.some((text) => text.includes('allows this site no storage')));
  await tab.press('Escape');
  await tab.run((run) => run.state === 'playing');
});

test('the browser is asked to keep the files once there are some, and the room used is shown', async (t) => {
  const before = () => {
    if (!window.isSecureContext) return;
    navigator.storage.persist = async () => {
      document.title = 'asked';
      return false;
    };
  };
  const tab = await open(t, { ...quick, before });
  assert.notEqual(await tab.page.title(), 'asked');
  await scoreAndPause(tab);
  await eventually(
    () => tab.page.title(),
    (title) => title === 'asked',
  );
  await filesIn(tab, 'replays/', 2);
  await tab.choose('Back to menu');
  await tab.choose('Records');
  const bytes = [...(await tab.files()).values()].reduce((sum, file) => sum + file.length, 0);
  const words = new RegExp(`Room used: ${Math.ceil(bytes / 1000)} kB · .*B free · This browser may clear it`);
  await tab.until(({ texts }) => words.test(texts.join(' ')));
});

test('reloading an address that starts a game takes Continue from no run', async (t) => {
  const tab = await open(t, quick);
  await scoreAndPause(tab);
  const { hash } = await tab.run();
  for (let time = 0; time < 3; time += 1) await (await tab.reload()).frames(10);
  await tab.load();
  await tab.choose('Continue');
  assert.equal((await tab.run()).hash, hash);
  await filesIn(tab, 'saves/', 1);
});

test("two tabs that do not hear of each other keep each other's drafts, records and settings", async (t) => {
  const before = () => {
    BroadcastChannel.prototype.postMessage = () => {};
    WebGL2RenderingContext.prototype.isContextLost = () => true;
  };
  const older = await open(t, { ...quick, before });
  const newer = await older.another('?play=breakout&pack=smiley');
  for (const [tab, setting] of /** @type {const} */ ([
    [newer, 'Reduced motion'],
    [older, 'Keep mouse'],
  ])) {
    await scoreAndPause(tab);
    await tab.choose('Settings');
    await tab.page.mouse.wheel(0, 200);
    await tab.frames(20);
    await tab.choose(setting);
  }
  await eventually(
    () => older.stored('scores.toml'),
    (scores) => scores?.includes('quick') && scores.includes('smiley'),
  );
  await eventually(
    () => older.stored('settings.toml'),
    (text) => text?.includes('reduced_motion = true') && text.includes('capture_pointer = true'),
  );

  for (const tab of [older, newer]) await tab.load(sandbox.address);
  for (const tab of [older, newer]) await tab.press('Digit2').then(() => tab.frames(20));
  await filesIn(older, 'scenes/drafts/', 2);
});

test('a tab takes in the settings of another', async (t) => {
  const first = await open(t, { ...quick, address: '' });
  const second = await first.another();
  await second.choose('中文');
  await first.until(({ language }) => language === 'zh');
});

test('any bytes come back from their stored form, which is well-formed text', () => {
  const text = fc.string({ unit: 'binary' }).map((letters) => new TextEncoder().encode(letters));
  const marked = text.map((bytes) => Uint8Array.from([1, ...bytes]));
  const roundTrip = fc.property(fc.oneof(fc.uint8Array({ maxLength: 200, size: 'max' }), text, marked), (bytes) => {
    const stored = toStored(bytes);
    assert.deepEqual(fromStored(Buffer.from(stored).toString()), bytes);
  });
  fc.assert(roundTrip, { seed: 1, numRuns: 1000 });
});

test('the stored forms never change', () => {
  assert.equal(toStored(new TextEncoder().encode('\ufeffscore = 1 分')), '\ufeffscore = 1 分');
  // 11111111 00000000 10000001, cut as 111111110000000 010000001000000.
  assert.equal(toStored(Uint8Array.of(0xff, 0x00, 0x81)), '\u00011\u8080\u2140');
});
