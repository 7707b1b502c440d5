// Topple in the page, by each device.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { drawNothing, open, phone } from './harness.mjs';
import { native } from './programs.mjs';

test('a finger plays Topple from the title, on a field that fills an upright phone', async (t) => {
  const tab = await open(t, { device: phone, manualClock: true });
  await tab.choose('Topple');
  await tab.choose('Play');
  const start = await tab.run((run) => run.waiting);
  const { width, height } = phone.viewport;
  assert.ok(start.field.width * start.field.height > 0.8 * width * height);

  const finger = { x: start.paddle.x + 90, y: start.paddle.y - 120 };
  await tab.touch('touchStart', finger);
  await tab.touch('touchMove', { x: finger.x - 50, y: finger.y });
  await tab.touch('touchEnd');
  const moved = await tab.run((run) => Math.abs(run.paddle.x - (start.paddle.x - 50)) < 1);
  assert.ok(moved.waiting, 'a drag is no launch');
  await tab.page.touchscreen.tap(finger.x, finger.y);
  await tab.run((run) => !run.waiting);
});

test('a run that keys began goes on after a reload from the same state', async (t) => {
  const tab = await open(t, { address: '?play=topple&seed=1', before: drawNothing, manualClock: true });
  const start = await tab.run();
  await tab.page.keyboard.down('ArrowLeft');
  await tab.run((run) => run.paddle.x < start.paddle.x - 10);
  await tab.page.keyboard.up('ArrowLeft');
  await tab.press('Space');
  await tab.frames(25);
  await tab.press('KeyP');
  const left = await tab.run((run) => run.state === 'paused');
  await tab.page.waitForTimeout(1000);

  await tab.load();
  await tab.choose('Continue');
  const { ticks, hash } = await tab.run();
  assert.deepEqual({ ticks, hash }, { ticks: left.ticks, hash: left.hash });
});

test("the page's own build plays the same level as the native program", async (t) => {
  const address = '?play=topple&level=1&pilot=expert&seed=4';
  const tab = await open(t, { address, before: drawNothing, manualClock: true });
  let run = await tab.run();
  while (run.state === 'playing') run = await tab.frames(100).then(() => tab.run());
  const report = JSON.parse(native('autoplay topple --level 1 --seed 4 --json'.split(' ')));
  assert.deepEqual([run.state, run.score, run.ticks], [report.outcome, report.score, report.ticks]);
});
