// Runs that outlive a tab, as a save, a file or a link.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';

import { drawNothing, eventually, open, phone } from './harness.mjs';
import { native, underNode } from './programs.mjs';
import { root } from './server.mjs';

/** @import { Tab } from './harness.mjs' */

/** Steers left and right, so that the run has inputs of its own. @param {Tab} tab */
async function playAWhile(tab) {
  await tab.press('Space');
  await tab.run((run) => run.ticks > 0);
  for (const key of ['ArrowLeft', 'ArrowRight']) {
    await tab.page.keyboard.down(key);
    await tab.frames(6);
    await tab.page.keyboard.up(key);
  }
  await tab.run((run) => run.score > 0);
}

/** Loses a short game, and opens the menu of its replay. @param {Tab} tab */
async function loseAndWatch(tab) {
  await playAWhile(tab);
  await tab.page.keyboard.down('ArrowLeft');
  const end = await tab.run((run) => run.state === 'lost');
  await tab.page.keyboard.up('ArrowLeft');
  await tab.choose('Watch replay');
  await tab.choose('More');
  return end;
}

for (const [game, address] of Object.entries({
  breakout: '?play=breakout&pack=quick&seed=1',
  balance: '?play=balance&seed=1',
})) {
  const options = { address, before: drawNothing, manualClock: true };

  test(`after a reload, Continue returns to the same moment of ${game}, paused`, async (t) => {
    const tab = await open(t, options);
    await playAWhile(tab);
    const before = await tab.run();
    await tab.load();
    await tab.choose('Continue');
    const after = await tab.run();
    assert.deepEqual([after.state, after.ticks, after.hash], ['paused', before.ticks, before.hash]);
  });

  test(`a run of ${game} is saved as a download, which opens again and verifies natively`, async (t) => {
    const tab = await open(t, options);
    const end = await loseAndWatch(tab);
    const { name, path } = await tab.download(() => tab.choose('Save as file'));
    assert.equal(name, `${game}-${end.score}.replay`);
    const verified = JSON.parse(native(['replay', 'verify', path, '--json']));
    assert.deepEqual([verified.outcome, verified.score], ['lost', end.score]);
    await tab.load();
    await tab.drop(name, readFileSync(path));
    await tab.until(({ targets }) => targets.some(({ label }) => label === 'Timeline'));
  });

  test(`a run of ${game} that was recorded natively plays again to the same hash in the page`, async (t) => {
    const folder = mkdtempSync(join(tmpdir(), 'carom-'));
    t.after(() => rmSync(folder, { recursive: true }));
    const path = join(folder, 'native.replay');
    const report = native(['autoplay', game, '--seed', '5', '--max-seconds', '4', '--record', path, '--json']);
    assert.equal(underNode(['replay', 'verify', path, '--json']), report);

    // Taking over plays the inputs again, where watching alone would only read the picture.
    const tab = await open(t, { before: drawNothing, manualClock: true });
    await tab.drop('native.replay', readFileSync(path));
    await tab.until(({ targets }) => targets.some(({ label }) => label === 'Timeline'));
    await tab.press('ArrowRight');
    await tab.choose('More');
    await tab.choose('Take over from here');
    assert.equal((await tab.run()).hash, JSON.parse(report).hash);
  });
}

test('a copied link opens the run in another tab, also where the clipboard is refused', async (t) => {
  const tab = await open(t, { address: '?play=balance&seed=1', before: drawNothing, manualClock: true });
  await tab.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  const copied = () => eventually(() => tab.page.evaluate(() => navigator.clipboard.readText()));
  await loseAndWatch(tab);
  await tab.choose('Copy link');
  const link = await copied();
  assert.ok(link.startsWith(`${tab.host.url}#carom`), link);

  await tab.page.evaluate(async () => {
    await navigator.clipboard.writeText('');
    navigator.clipboard.writeText = () => Promise.reject(new DOMException('refused', 'NotAllowedError'));
  });
  await tab.choose('Copy link');
  assert.equal(await copied(), link);

  const friend = await tab.another(new URL(link).hash);
  await friend.until(({ texts }) => texts.includes('BEAT THIS SCORE'));
  await friend.choose('Watch it first');
  await friend.until(({ targets }) => targets.some(({ label }) => label === 'Timeline'));
});

test("what release 1.0 left in a browser's storage still opens", async (t) => {
  const stored = JSON.parse(readFileSync(join(root, 'tests/corpus/browser-storage-v1.json'), 'utf8'));
  const tab = await open(t, { stored, device: phone, before: drawNothing, manualClock: true });
  await tab.choose('Continue');
  const run = await tab.run();
  assert.deepEqual([run.game, run.state, run.score], ['breakout', 'paused', 1]);
  await tab.choose('Back to menu');
  await tab.choose('Records');
  await tab.choose('Quick · Normal 1');
  await tab.until(({ targets }) => targets.some(({ label }) => label === 'Timeline'));
});
