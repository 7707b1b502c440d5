// The files that a user opens.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { eventually, open } from './harness.mjs';
import { root } from './server.mjs';

/** @param {string} title */
const packTitled = (title) =>
  `format = "carom-breakout"\nversion = 1\n[[levels]]\ntitle = "${title}"\nrows = "dddddddddd"\n`;

test('a dropped pack plays, also with a byte-order mark and CRLF', async (t) => {
  const tab = await open(t, { manualClock: true });
  await tab.drop('mine.toml', `\ufeff${packTitled('<b>Mine</b>').replaceAll('\n', '\r\n')}`);
  await tab.until(({ texts }) => texts.includes('<b>Mine</b>'));
});

test('the picker opens a pack, and a broken file is named with its cause', async (t) => {
  const tab = await open(t, { device: { viewport: { width: 360, height: 740 } }, manualClock: true });
  const pick = async (/** @type {string} */ name, /** @type {Buffer} */ buffer) => {
    const [picker] = await Promise.all([tab.page.waitForEvent('filechooser'), tab.choose('Open file')]);
    await picker.setFiles({ name, mimeType: 'application/octet-stream', buffer });
  };
  await pick('<img src=x>.toml', Buffer.from('format = "carom-breakout"\nversion = 1\nlevels = ['));
  await tab.until(({ toasts }) => toasts[0]?.startsWith('<img src=x>.toml:3: '));
  await tab.frames(5);
  assert.match((await tab.page.locator('#alerts').textContent()) ?? '', /^<img src=x>/);
  await tab.reload();
  await pick('set', readFileSync(join(root, 'tests/corpus/lbreakout-set')));
  await tab.run((run) => run.game === 'breakout');
});

test("the whole Chinese font loads only for a user's own text, and is then drawn", async (t) => {
  const tab = await open(t, { manualClock: true });
  const fonts = () => tab.host.requests.filter((name) => name.endsWith('.ttc')).length;
  const { read } = tab.host;
  /** @type {(value?: unknown) => void} */
  let arrive = () => {};
  const arrived = new Promise((resolve) => (arrive = resolve));
  tab.host.read = (name) => (name.endsWith('.ttc') ? arrived.then(() => read(name)) : read(name));
  assert.equal(fonts(), 0);

  // A refused file's name stays on show over a screen that is otherwise still.
  await tab.choose('Settings');
  await tab.drop('饕餮.toml', 'nonsense');
  await tab.until(({ toasts }) => toasts[0]?.startsWith('饕餮'));
  await tab.frames(20);
  const without = await tab.picture();
  const changed = () => tab.frames(2, 1).then(async () => !(await tab.picture()).data.equals(without.data));
  assert.equal(await changed(), false);
  arrive();
  await eventually(changed);
  assert.equal(fonts(), 1);
});
