// The Sandbox as a laboratory and as puzzles, by a finger on a phone and by keys alone.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { drawNothing, eventually, open, phone } from './harness.mjs';

/** @import { Tab } from './harness.mjs' */
/** @typedef {{x: number, y: number}} Point */

const quietly = { before: drawNothing, manualClock: true };
const tallPhone = { ...phone, viewport: { width: 390, height: 844 } };

/** @param {Tab} tab @param {Point} from @param {Point} to */
async function swipe(tab, from, to) {
  await tab.touch('touchStart', from);
  if (from !== to) await tab.touch('touchMove', to);
  await tab.touch('touchEnd');
  await tab.frames(10);
}

/** Taps, and waits until another tap would be no double tap. @param {Tab} tab @param {string[]} labels */
async function tap(tab, ...labels) {
  for (const label of labels) await tab.choose(label).then(() => tab.frames(10));
}

/** Goes to a control by Tab, and presses Enter. @param {Tab} tab @param {string[]} labels */
async function enter(tab, ...labels) {
  for (const label of labels) {
    for (let presses = 0; !(await tab.target(label)).focused; ++presses) {
      assert.ok(presses < 80, `Tab does not lead to ${label}`);
      await tab.press('Tab');
    }
    await tab.press('Enter');
  }
}

/** @param {Tab} tab @param {string} key @param {number} frames */
async function hold(tab, key, frames) {
  await tab.page.keyboard.down(key);
  await tab.frames(frames);
  await tab.page.keyboard.up(key);
  await tab.frames(1);
}

/** Lets the pendulum swing, and compares the period on its graph with that of the one in the draft. @param {Tab} tab */
async function checkPeriod(tab) {
  const draft = await eventually(async () => {
    await tab.frames(1, 1);
    const files = [...(await tab.files())].filter(([name]) => name.startsWith('scenes/drafts/'));
    return files.map(([, bytes]) => JSON.parse(bytes.toString())).find((scene) => scene.joints);
  });
  const [{ length, local_anchors: anchors }] = draft.joints;
  const swing = Math.asin((draft.bodies[1].position[0] - anchors[0][0]) / length);
  const expected = 2 * Math.PI * Math.sqrt(length / 9.8) * (1 + swing ** 2 / 16 + (11 * swing ** 4) / 3072);
  await tab.frames(190);
  const shown = (await tab.describe()).texts.find((text) => text.startsWith('Period ')) ?? assert.fail();
  assert.ok(Math.abs(parseFloat(shown.slice(7)) / expected - 1) < 0.005, `${shown}, not ${expected}`);
}

/** @param {Tab} tab */
async function checkSolved(tab) {
  await tab.frames(100);
  assert.ok((await tab.describe()).texts.includes('Solved!'));
  await eventually(
    () => tab.stored('progress.toml'),
    (text) => text?.includes('first-ramp/medal'),
  );
  await tab.reload();
  await tab.activate('Puzzles');
  await tab.until(({ texts }) => texts.some((text) => text.startsWith('Solved: 1 of 30')));
}

test('a finger builds a pendulum from nothing, and reads its period from a graph', async (t) => {
  const tab = await open(t, { ...quietly, device: tallPhone });
  await tap(tab, 'Sandbox', 'New scene', 'Ball');
  const { x, y } = await tab.target('Scene');
  const bob = { x: x + 30, y: y + 30 };
  await swipe(tab, bob, bob);
  await tap(tab, 'Rod');
  await swipe(tab, { x, y: y - 70 }, bob);
  await tap(tab, 'Measure', 'Graph');
  await tab.frames(30);
  await tap(tab, 'Play');
  await checkPeriod(tab);
});

test('keys alone build a pendulum from nothing, and read its period from a graph', async (t) => {
  const tab = await open(t, { ...quietly, device: { viewport: { width: 1000, height: 640 } } });
  await enter(tab, 'Sandbox', 'New scene');
  await tab.press('KeyC', 'Enter', 'Enter', 'KeyI');
  await tab.page.keyboard.down('Enter');
  await tab.frames(2);
  await hold(tab, 'ArrowUp', 10);
  await hold(tab, 'ArrowLeft', 4);
  await tab.page.keyboard.up('Enter');
  await tab.frames(2);
  await enter(tab, 'Measure', 'Graph');
  await tab.frames(30);
  await enter(tab, 'Play');
  await checkPeriod(tab);
});

test('a finger solves a puzzle, and that is kept', async (t) => {
  const tab = await open(t, { ...quietly, device: tallPhone });
  await tap(tab, 'Puzzles', 'First ramp');
  const { x, y, width } = await tab.target('Scene');
  await swipe(tab, await tab.target('Plank'), { x: x - width / 8.6, y: y - 20 });
  await tap(tab, ...Array(4).fill('Turn right'), 'Run');
  await checkSolved(tab);
});

test('keys alone solve a puzzle, and that is kept', async (t) => {
  const tab = await open(t, quietly);
  await enter(tab, 'Puzzles', 'First ramp');
  await tab.press('Digit1', ...Array(10).fill('ArrowLeft'), ...Array(4).fill('KeyE'), 'Space');
  await checkSolved(tab);
});

test('a number asks a phone for digits', async (t) => {
  const tab = await open(t, { address: '?play=sandbox&pack=lessons&level=10', device: tallPhone, manualClock: true });
  await tab.choose('Length L, as a number');
  assert.equal(
    await tab.page.evaluate(() => document.querySelector('input.editing')?.getAttribute('inputmode')),
    'decimal',
  );
});
