// Pixel ratios, resizing, and what a phone needs.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { open, phone, phoneOnItsSide } from './harness.mjs';

/** @import { Tab } from './harness.mjs' */

const quick = '?play=breakout&pack=quick&seed=1';

/** The picture fills the page pixel for pixel, and shows the paddle under the mouse. @param {Tab} tab */
async function checkPicture(tab) {
  const { width, height, ratio } = await tab.page.evaluate(() => ({
    width: innerWidth,
    height: innerHeight,
    ratio: devicePixelRatio,
  }));
  const mouse = Math.round(width * 0.37);
  await tab.page.mouse.move(mouse + 40, height / 2);
  await tab.page.mouse.move(mouse, height / 2);
  await tab.frames(5);
  const { field, paddle } = await tab.run();
  const canvas = await tab.page
    .locator('canvas')
    .evaluate((/** @type {HTMLCanvasElement} */ it) => [it.width, it.height]);
  assert.deepEqual(canvas, [Math.round(width * ratio), Math.round(height * ratio)]);
  assert.ok(field.x + field.width / 2 <= canvas[0] && field.x >= field.width / 2, 'the field is whole');
  assert.ok(field.y + field.height / 2 <= canvas[1] && field.y >= field.height / 2, 'the field is whole');

  const picture = await tab.picture();
  const scale = picture.width / width;
  const row = Math.floor((paddle.y / ratio) * scale);
  const isTeal = (/** @type {number} */ x) => {
    const [red, green] = picture.data.subarray(4 * (row * picture.width + x));
    return green > 110 && green > red + 40;
  };
  const lit = Array.from({ length: picture.width }, (_, x) => x).filter(isTeal);
  const drawnAt = (lit[0] + lit[lit.length - 1] + 1) / 2;
  assert.ok(Math.abs(drawnAt - mouse * scale) <= 1, `drawn at ${drawnAt} for a pointer at ${mouse * scale}`);
}

for (const deviceScaleFactor of [0.75, 1.25, 2, 3]) {
  test(`at pixel ratio ${deviceScaleFactor} the picture is sharp and agrees with the pointer`, async (t) => {
    const device = { viewport: { width: 400, height: 320 }, deviceScaleFactor };
    await checkPicture(await open(t, { address: quick, device, manualClock: true }));
  });
}

test('so it is after a resize, and after a zoom', async (t) => {
  const tab = await open(t, { address: quick, manualClock: true });
  await tab.page.setViewportSize({ width: 451, height: 533 });
  await checkPicture(tab);
  // To a page, zooming is fewer points of more pixels each.
  const zoomed = { width: 451, height: 533, deviceScaleFactor: 1.5, mobile: false };
  await (await tab.session()).send('Emulation.setDeviceMetricsOverride', zoomed);
  await checkPicture(tab);
});

for (const { name, device, insets } of [
  { name: 'upright', device: phone, insets: { top: 47, bottom: 34, left: 0, right: 0 } },
  { name: 'on its side', device: phoneOnItsSide, insets: { top: 0, bottom: 21, left: 47, right: 47 } },
]) {
  test(`on a phone ${name}, targets are 44 px or more and clear of the notch`, async (t) => {
    const tab = await open(t, { device, manualClock: true });
    await (await tab.session()).send('Emulation.setSafeAreaInsetsOverride', { insets });
    const { width, height } = device.viewport;
    const check = async () => {
      await tab.frames(8);
      const { targets, run } = await tab.describe();
      assert.ok(targets.length > 0);
      for (const target of targets) assert.ok(Math.min(target.width, target.height) > 43.99, target.label);
      // The last rows of a list that scrolls may lie partly below its window.
      const fixed = run?.field ? [...targets, { ...run.field, label: 'the field' }] : targets;
      for (const box of fixed) {
        assert.ok(box.x - box.width / 2 >= insets.left && box.x + box.width / 2 <= width - insets.right, box.label);
        assert.ok(box.y - box.height / 2 >= insets.top, box.label);
        assert.ok(!run || box.y + box.height / 2 <= height - insets.bottom, box.label);
      }
    };
    await check();
    const firstPack = height > width ? 'Garden' : 'Classic';
    for (const label of ['Settings', 'Back', 'Balance', 'Back', 'Breakout', firstPack, 'Pause']) {
      await tab.choose(label);
      await check();
    }
  });
}

test('fingers neither scroll nor zoom the page', async (t) => {
  const tab = await open(t, { address: quick, device: phone, manualClock: true });
  const session = await tab.session();
  const at = { x: 180, y: 400, gestureSourceType: /** @type {const} */ ('touch') };
  await session.send('Input.synthesizePinchGesture', { ...at, scaleFactor: 2, relativeSpeed: 2000 });
  await session.send('Input.synthesizeScrollGesture', { ...at, yDistance: -200, speed: 2000 });
  await session.send('Input.synthesizeTapGesture', { ...at, tapCount: 2 });
  const view = await tab.page.evaluate(() => [visualViewport?.scale, visualViewport?.pageTop, scrollY]);
  assert.deepEqual(view, [1, 0, 0]);
  assert.equal((await tab.run()).state, 'playing', 'the browser took no gesture for itself');
});
