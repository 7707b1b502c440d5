// The browser's Back.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';

import { eventually, prepare } from './harness.mjs';

/** @import { TestContext } from 'node:test' */
/** @import { Tab } from './harness.mjs' */

/** Comes to the site from another page. @param {TestContext} t */
async function arrive(t, address = '') {
  const tab = await prepare(t, { manualClock: true });
  const { read } = tab.host;
  tab.host.read = async (name) =>
    name === 'other.html' ? Buffer.from('<link rel="icon" href="carom.svg">') : read(name);
  await tab.page.goto(`${tab.host.url}other.html`);
  return tab.load(address);
}

/** Goes back within the game, and waits for the page to be ready for the next time. @param {Tab} tab */
async function back(tab) {
  await tab.page.evaluate(async () => {
    const step = () => new Promise((resolve) => addEventListener('popstate', resolve, { once: true }));
    history.back();
    await step();
    await step();
  });
  await tab.frames();
}

/** @param {Tab} tab */
async function leavesFromTitle(tab) {
  await tab.target('Records');
  await tab.page.evaluate(() => history.back());
  await eventually(() => tab.page.url().endsWith('other.html'));
}

test('Back pauses, leaves the game, leaves its menu, and only then leaves the site', async (t) => {
  const tab = await arrive(t);
  await tab.choose('Breakout');
  await tab.choose('Classic');
  await tab.run((run) => run.state === 'playing');
  await back(tab);
  assert.equal((await tab.run()).state, 'paused');
  await back(tab);
  await tab.target('Classic');
  await back(tab);
  await leavesFromTitle(tab);
});

test("screens that were left by the game's own button, or by a reload, cost no further Back", async (t) => {
  const tab = await arrive(t);
  const entries = await tab.page.evaluate(() => history.length);
  for (const label of ['Settings', 'Back', 'Help', 'Back', 'Records']) await tab.choose(label);
  await tab.reload();
  assert.equal(await tab.page.evaluate(() => history.length), entries + 1);
  await leavesFromTitle(tab);
});

test('following a link is no step back, and Back leads out of what it opened', async (t) => {
  const pack = 'format = "carom-breakout"\nversion = 1\n[[levels]]\ntitle = "Sent"\nrows = "dddd"\n';
  const tab = await arrive(t);
  await tab.choose('Settings');
  await tab.page.goto(`${tab.host.url}#carom1-${deflateSync(pack).toString('base64url')}`);
  await tab.run((run) => run.state === 'playing');
  await back(tab);
  await back(tab);
  await tab.target('Volume');
  await back(tab);
  await leavesFromTitle(tab);
});
