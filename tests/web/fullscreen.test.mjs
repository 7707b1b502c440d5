// Fullscreen, which the browser may delay, leave or lack.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { eventually, open, settingsWith } from './harness.mjs';

/** @import { Tab } from './harness.mjs' */

/** @param {Tab} tab @param {boolean} wanted */
const becomes = (tab, wanted) =>
  eventually(() => tab.page.evaluate((is) => (document.fullscreenElement !== null) === is, wanted));
/** @param {Tab} tab */
const isSaved = (tab) =>
  tab.frames().then(async () => /fullscreen = true/.test((await tab.stored('settings.toml')) ?? ''));

/** To the browser, whatever a test evaluates in the page is a gesture. */
function countOnlyKeysAsGestures() {
  const userActivation = { isActive: false };
  Object.defineProperty(navigator, 'userActivation', { value: userActivation });
  addEventListener('keydown', () => (userActivation.isActive = true), true);
}

test('F11 enters fullscreen and leaves it', async (t) => {
  const tab = await open(t, { address: '?play=breakout', manualClock: true });
  for (const wanted of [true, false]) {
    await tab.press('F11');
    await becomes(tab, wanted);
  }
});

test('fullscreen that is left through the browser stays off', async (t) => {
  const tab = await open(t, { manualClock: true });
  await tab.choose('Settings');
  await tab.choose('Fullscreen');
  await becomes(tab, true);
  await eventually(() => isSaved(tab));
  await tab.frames(30);
  await tab.page.evaluate(() => document.exitFullscreen());
  await eventually(async () => !(await isSaved(tab)));
  assert.equal((await tab.target('Fullscreen')).on, false);
});

for (const key of ['KeyX', 'F11']) {
  test(`the saved setting waits for a gesture, such as ${key}, and is kept`, async (t) => {
    const stored = settingsWith('fullscreen = true');
    const tab = await open(t, { stored, before: countOnlyKeysAsGestures, manualClock: true });
    await eventually(() => isSaved(tab));
    await tab.frames(10);
    await becomes(tab, false);
    await tab.press(key);
    await becomes(tab, true);
    await tab.choose('Settings');
    assert.deepEqual([(await tab.target('Fullscreen')).on, await isSaved(tab)], [true, true]);
  });
}

test('where there is no fullscreen, as on an iPhone, none is offered', async (t) => {
  const before = () => void Reflect.deleteProperty(Document.prototype, 'fullscreenEnabled');
  const tab = await open(t, { before, manualClock: true });
  await tab.choose('Settings');
  await tab.target('Volume');
  assert.ok((await tab.describe()).targets.every(({ label }) => label !== 'Fullscreen'));
});
