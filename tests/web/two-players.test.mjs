// Two people at one page.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { drawNothing, eventually, open, phone, phoneOnItsSide } from './harness.mjs';

for (const [game, mode] of [
  ['breakout', 'coop'],
  ['topple', 'versus'],
]) {
  test(`two fingers at once drive one paddle each in ${game}, ${mode}`, async (t) => {
    const address = `?play=${game}&players=2&mode=${mode}&seed=1`;
    const tab = await open(t, { address, device: phoneOnItsSide, before: drawNothing, manualClock: true });
    const start = await tab.run();
    await tab.touch('touchStart', { x: 150, y: 300 }, { x: 480, y: 300 });
    await tab.touch('touchMove', { x: 120, y: 300 }, { x: 520, y: 300 });
    const { paddle, secondPaddle } = await tab.run((run) => run.secondPaddle.x !== start.secondPaddle.x);
    assert.deepEqual([paddle.x - start.paddle.x, secondPaddle.x - start.secondPaddle.x].map(Math.round), [-30, 40]);
  });
}

test('the title leads two fingers to a match, which a reload keeps, and a hit shakes the phone', async (t) => {
  const before = () => {
    window.mock = [];
    navigator.vibrate = (/** @type {unknown} */ milliseconds) => window.mock.push(milliseconds) > 0;
    WebGL2RenderingContext.prototype.isContextLost = () => true;
  };
  const tab = await open(t, { device: phone, before, manualClock: true });
  await tab.choose('Two players');
  await tab.choose('Start');
  await tab.run();
  for (const x of [60, 300]) await tab.page.touchscreen.tap(x, 560);
  await eventually(() => tab.frames(20).then(() => tab.page.evaluate(() => window.mock.length > 0)));
  await tab.choose('Pause');
  const left = await tab.run((run) => run.state === 'paused');
  await tab.page.waitForTimeout(1000);
  await tab.load();
  await tab.choose('Continue');
  assert.equal((await tab.run()).hash, left.hash);
});
