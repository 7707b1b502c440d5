// Whole visits: each game by each device, and what is kept afterwards.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { drawNothing, eventually, open, phone, phoneOnItsSide, settingsWith } from './harness.mjs';
import { native } from './programs.mjs';

const quick = '?play=breakout&pack=quick&seed=1';

test('keys play Breakout from the title, and the score outlives a reload a second later', async (t) => {
  const tab = await open(t);
  await tab.choose('Breakout');
  await tab.choose('Classic');
  const start = await tab.run();
  await tab.page.keyboard.down('ArrowLeft');
  await tab.run((run) => run.paddle.x < start.paddle.x - 20);
  await tab.page.keyboard.up('ArrowLeft');
  await tab.press('Space');
  const { score } = await tab.run((run) => run.score > 0);

  await tab.page.waitForTimeout(1000);
  await tab.reload();
  await tab.load('?play=breakout');
  assert.ok((await tab.run()).best >= score);
});

test('the mouse steers and launches', async (t) => {
  const tab = await open(t, { address: quick, manualClock: true });
  await tab.page.mouse.move(400, 300);
  await tab.page.mouse.move(200, 300);
  await tab.run((run) => Math.abs(run.paddle.x - 200) < 1);
  await tab.page.mouse.click(200, 300);
  await tab.run((run) => run.score > 0);
});

for (const [name, device] of Object.entries({ upright: phone, 'on its side': phoneOnItsSide })) {
  test(`on a phone ${name}, a finger steers from away from the paddle and a tap launches`, async (t) => {
    const tab = await open(t, { address: quick, device, manualClock: true });
    const start = await tab.run();
    await tab.until(({ texts }) => texts.some((text) => text.includes('tap to launch')));
    const finger = { x: start.paddle.x + 90, y: start.paddle.y - 120 };
    await tab.touch('touchStart', finger);
    await tab.touch('touchMove', { x: finger.x - 50, y: finger.y });
    await tab.touch('touchEnd');
    const moved = await tab.run((run) => Math.abs(run.paddle.x - (start.paddle.x - 50)) < 1);
    assert.ok(moved.waiting, 'a drag is no launch');
    await tab.page.touchscreen.tap(finger.x, finger.y);
    await tab.run((run) => run.score > 0);
  });
}

test('Balance tilts by keys and by mouse, ends in a fall and keeps the time', async (t) => {
  const tab = await open(t, { address: '?play=balance&seed=1', manualClock: true });
  await tab.page.keyboard.down('ArrowRight');
  await tab.run((run) => run.angle > 0.05);
  await tab.page.keyboard.up('ArrowRight');
  await tab.page.mouse.move(300, 240);
  await tab.page.mouse.move(20, 240);
  await tab.run((run) => run.angle < -0.05);
  const { score } = await tab.run((run) => run.state === 'lost');
  assert.ok(score > 0);
  await tab.reload();
  assert.equal((await tab.run()).best, score);
});

test('Balance tilts toward a finger and levels when it lifts', async (t) => {
  const tab = await open(t, { address: '?play=balance&seed=1', device: phone, manualClock: true });
  await tab.touch('touchStart', { x: 300, y: 500 });
  await tab.run((run) => run.angle > 0.05);
  await tab.touch('touchEnd');
  await tab.run((run) => run.state === 'playing' && Math.abs(run.angle) < 0.005);
});

/** Like Safari, which lets the question be asked only within a tap. */
function askLikeSafari() {
  if (!isSecureContext) return; // The blank page that a tab starts on.
  window.mock = { granted: false };
  let tapping = false;
  addEventListener('pointerup', () => ((tapping = true), setTimeout(() => (tapping = false))), true);
  const requestPermission = async () => {
    if (!tapping) throw new DOMException('needs a gesture', 'NotAllowedError');
    window.mock.granted = true;
    return 'granted';
  };
  Object.assign(DeviceOrientationEvent, { requestPermission });
}

for (const { name, device, right, left } of [
  { name: 'upright', device: phone, right: { beta: 30, gamma: 15 }, left: { beta: 30, gamma: -15 } },
  // Turned to the left, so that the picture's right edge is the phone's foot.
  { name: 'on its side', device: phoneOnItsSide, right: { beta: 15, gamma: -40 }, left: { beta: -15, gamma: -40 } },
]) {
  test(`Balance follows the tilt of a phone held ${name}`, async (t) => {
    const stored = settingsWith('[choices]\nbalance_tilt = "on"');
    const tab = await open(t, { address: '?play=balance', device, stored, before: askLikeSafari, manualClock: true });
    await tab.page.touchscreen.tap(180, 300);
    await eventually(() => tab.page.evaluate(() => window.mock.granted));
    const session = await tab.session();
    await session.send('DeviceOrientation.setDeviceOrientationOverride', { alpha: 0, ...right });
    await tab.run((run) => run.angle > 0.05);
    await session.send('DeviceOrientation.setDeviceOrientationOverride', { alpha: 0, ...left });
    await tab.frames(1);
    await tab.page.waitForTimeout(200);
    await tab.run((run) => run.angle < -0.05);
  });
}

test('switching tilt on asks for the sensor within that same tap', async (t) => {
  const tab = await open(t, { device: phone, before: askLikeSafari, manualClock: true });
  await tab.choose('Balance');
  assert.equal(await tab.page.evaluate(() => window.mock.granted), false);
  await tab.choose('Steer by tilting');
  assert.equal(await tab.page.evaluate(() => window.mock.granted), true);
});

test("the page's own build plays the same game as the native program", async (t) => {
  const tab = await open(t, { address: '?play=balance&pilot=idle&seed=4', before: drawNothing, manualClock: true });
  const fallen = await tab.run((run) => run.state === 'lost');
  assert.equal(fallen.ticks, JSON.parse(native('autoplay balance --pilot idle --seed 4 --json'.split(' '))).ticks);

  await tab.load('?play=breakout&pilot=expert&seed=4');
  await tab.frames(300);
  const { ticks, hash } = await tab.run((run) => run.score > 0);
  const words = `autoplay breakout --seed 4 --max-seconds ${(ticks + 0.5) / 120} --json`.split(' ');
  assert.equal(hash, JSON.parse(native(words)).hash);
});

test("the language is the first of the browser's that there is, and a change of it is kept", async (t) => {
  const before = () => void Object.defineProperty(navigator, 'languages', { value: ['tlh', 'zh-CN', 'en'] });
  const tab = await open(t, { device: phone, before, manualClock: true });
  assert.equal((await tab.describe()).language, 'zh');
  await eventually(() =>
    tab.frames(5).then(() => tab.page.evaluate(() => document.documentElement.lang === 'zh-Hans')),
  );
  await tab.choose('English');
  await tab.reload();
  assert.equal((await tab.describe()).language, 'en');
});

test('an address that names no run says why, and leaves the menu', async (t) => {
  const tab = await open(t, { address: '?play=breakout&level=two', manualClock: true });
  const { run, toasts } = await tab.describe();
  assert.deepEqual({ run, toasts }, { run: null, toasts: ['level: must be a whole number, not two'] });
});
