// What goes wrong between browsers and games: clocks, lost focus, odd keyboards, pads, sound and graphics.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { drawNothing, eventually, open, phone, settingsWith } from './harness.mjs';

const quick = '?play=breakout&pack=quick&seed=1';

test('10 s at any frame rate are the same ticks and the same game', async (t) => {
  const tab = await open(t, { before: drawNothing, manualClock: true });
  const even = (/** @type {number} */ hertz) => Array(10 * hertz).fill(1000 / hertz);
  const uneven = Array(100).fill([3, 41, 17, 8, 31]).flat();
  const results = [];
  for (const gaps of [even(30), even(60), even(144), even(240), uneven]) {
    await tab.load('?play=breakout&pilot=expert&seed=2');
    const before = await tab.run();
    // Half a tick more keeps the end clear of the instant at which a tick falls due.
    await tab.page.evaluate((all) => window.runFrames(all), [...gaps, 4]);
    const { ticks, hash, score } = (await tab.describe()).run ?? assert.fail();
    assert.ok(Math.abs(ticks - before.ticks - 1200) <= 1 && score > 0, `${ticks - before.ticks} ticks`);
    results.push(hash);
  }
  assert.equal(new Set(results).size, 1);
});

test('a tab hidden for two minutes is paused and saved, and owes no time', async (t) => {
  const tab = await open(t, { address: quick, manualClock: true });
  await tab.press('Space');
  const before = await tab.run((run) => run.score > 0);
  // A headless tab is never really hidden.
  const setHidden = (/** @type {boolean} */ hidden) =>
    tab.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await setHidden(true);
  // It is saved without a further frame.
  await eventually(
    () => tab.stored('scores.toml'),
    (scores) => /score = 1\b/.test(scores ?? ''),
  );
  await setHidden(false);
  await tab.frames(1, 120_000);
  const after = await tab.run();
  assert.deepEqual([after.state, after.hash], ['paused', before.hash]);
  await tab.page.keyboard.press('Escape');
  await tab.frames(24); // The countdown.
  await tab.frames(2, 25);
  const ticks = ((await tab.describe()).run?.ticks ?? NaN) - before.ticks;
  assert.ok(ticks > 0 && ticks <= 6, `${ticks} ticks in 50 ms`);
});

test('a tap that comes again as a click is one action', async (t) => {
  const tab = await open(t, { device: phone, manualClock: true });
  const item = (await tab.describe()).targets.find(({ label }) => label === '中文') ?? assert.fail();
  const { x, y } = await tab.pointOf(item);
  await tab.page.touchscreen.tap(x, y);
  await tab.frames();
  await tab.page.mouse.click(x, y);
  await tab.frames(5);
  assert.equal((await tab.describe()).language, 'zh', 'two actions would have switched back');
});

test('on an AZERTY keyboard the same physical keys steer, under their own names', async (t) => {
  const tab = await open(t, { address: quick, manualClock: true });
  const session = await tab.session();
  const hold = async (/** @type {string} */ code, /** @type {string} */ key) => {
    const before = await tab.run();
    const event = { code, key, windowsVirtualKeyCode: key.toUpperCase().charCodeAt(0) };
    await session.send('Input.dispatchKeyEvent', { type: 'keyDown', ...event });
    await tab.frames(3);
    await session.send('Input.dispatchKeyEvent', { type: 'keyUp', ...event });
    return (await tab.run()).paddle.x - before.paddle.x;
  };
  assert.equal(await hold('KeyQ', 'a'), 0);
  assert.ok((await hold('KeyA', 'q')) < -20);
  await tab.press('Escape');
  await tab.choose('Settings');
  await tab.press('ArrowUp', 'Enter');
  await tab.until(({ targets }) => targets.some(({ label, value }) => label === 'Left' && / Q$/.test(value)));
});

test("the browser keeps its own shortcuts, and the game's keys do nothing else", async (t) => {
  const tab = await open(t, { address: quick, manualClock: true });
  const taken = await tab.page.evaluate(() =>
    [
      { code: 'F5', key: 'F5' },
      { code: 'KeyR', key: 'r', ctrlKey: true },
      { code: 'Equal', key: '=', ctrlKey: true },
      { code: 'KeyV', key: 'v', metaKey: true },
      { code: 'Space', key: ' ' },
      { code: 'KeyS', key: 's', ctrlKey: true },
    ].map((key) => !dispatchEvent(new KeyboardEvent('keydown', { ...key, cancelable: true }))),
  );
  assert.deepEqual(taken, [false, false, false, false, true, true]);
});

test('an unplugged pad pauses, and works when it is plugged in again', async (t) => {
  const before = () => {
    navigator.getGamepads = () => [null, window.mock ?? null];
  };
  const tab = await open(t, { address: quick, before, manualClock: true });
  const setPad = async (/** @type {{x?: number, pressed?: number} | null} */ state) => {
    const buttons = Array.from({ length: 17 }, (_, number) => ({ pressed: number === state?.pressed }));
    await tab.page.evaluate(
      (pad) => (window.mock = pad),
      state && { index: 1, mapping: 'standard', axes: [state.x ?? 0, 0], buttons },
    );
    await tab.frames();
    return tab.run();
  };
  const start = await tab.run();
  const left = await setPad({ x: -1 });
  assert.ok(left.paddle.x < start.paddle.x - 20);
  assert.equal((await setPad(null)).state, 'paused');
  const resumed = await setPad({ pressed: 9 });
  assert.equal(resumed.state, 'playing');
  await tab.frames(24); // The countdown.
  assert.ok((await setPad({ x: 1 })).paddle.x > resumed.paddle.x + 20);
  assert.equal((await setPad({ pressed: 0 })).waiting, false);
});

test('of a pad with an unknown layout only a stick and two buttons are read, and the player is told', async (t) => {
  const before = () => {
    navigator.getGamepads = () => [window.mock ?? null];
  };
  const tab = await open(t, { address: quick, before, manualClock: true });
  const setPad = async (/** @type {number} */ x, /** @type {number[]} */ ...pressed) => {
    const buttons = Array.from({ length: 17 }, (_, number) => ({ pressed: pressed.includes(number) }));
    await tab.page.evaluate((pad) => (window.mock = pad), { index: 0, mapping: '', axes: [x, 0], buttons });
    await tab.frames();
    return tab.run();
  };
  const start = await tab.run();
  // An axis that has never been at rest may be a pedal, and these would be Start and the cross's left.
  const ignored = await setPad(-1, 9, 14);
  assert.deepEqual([ignored.state, ignored.paddle.x], ['playing', start.paddle.x]);
  assert.match((await tab.describe()).toasts.join(), /does not know your gamepad/);
  await setPad(0);
  assert.ok((await setPad(-1)).paddle.x < start.paddle.x - 20);
  assert.equal((await setPad(0, 0)).waiting, false);
  assert.equal((await setPad(0, 1)).state, 'paused');
});

test('the screen is kept awake while a game runs, and at no other time', async (t) => {
  const before = () => {
    window.mock = 0;
    const request = async () => ((window.mock += 1), { release: () => (window.mock -= 1) });
    Object.defineProperty(navigator, 'wakeLock', { value: { request } });
  };
  const tab = await open(t, { before, manualClock: true });
  const locks = () => tab.page.evaluate(() => window.mock);
  assert.equal(await locks(), 0);
  await tab.choose('Breakout');
  await tab.choose('Classic');
  assert.equal(await locks(), 1);
  await tab.press('Escape');
  assert.equal(await locks(), 0);
});

test('the game runs with no sound device, and sound starts at the first gesture after there is one', async (t) => {
  const before = () => {
    window.mock = { plugged: false, loudest: 0 };
    window.AudioContext = class extends AudioContext {
      constructor(/** @type {AudioContextOptions | undefined} */ options) {
        if (!window.mock.plugged) throw new DOMException('no device', 'NotSupportedError');
        super(options);
      }
    };
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when = 0) {
      window.mock.loudest = Math.max(window.mock.loudest, ...(this.buffer?.getChannelData(0) ?? []));
      start.call(this, when);
    };
  };
  const tab = await open(t, { address: '?play=breakout&pilot=expert', before, manualClock: true });
  const loudest = () => tab.frames(1).then(() => tab.page.evaluate(() => window.mock.loudest));
  await tab.press('KeyX');
  await tab.run((run) => run.score > 0);
  await tab.page.evaluate(() => (window.mock.plugged = true));
  await tab.frames(10);
  assert.equal(await loudest(), 0, 'silent until a gesture');
  await tab.press('KeyX');
  assert.ok((await eventually(loudest, (level) => level > 0.02)) <= 1);
});

test('the music is queued end to end, and stops while the page is hidden', async (t) => {
  const before = () => {
    window.mock = { pieces: [], fades: [] };
    WebGL2RenderingContext.prototype.isContextLost = () => true;
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when = 0) {
      window.mock.pieces.push([when, when + (this.buffer?.duration ?? 0)]);
      start.call(this, when);
    };
    const { setTargetAtTime } = AudioParam.prototype;
    AudioParam.prototype.setTargetAtTime = function (/** @type {number} */ level, when = 0, seconds = 0) {
      window.mock.fades.push(level);
      return setTargetAtTime.call(this, level, when, seconds);
    };
  };
  const tab = await open(t, { before, manualClock: true });
  const heard = () => tab.frames(1).then(() => tab.page.evaluate(() => window.mock));
  const show = (/** @type {boolean} */ shown) =>
    tab.page.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, !shown);
  await tab.press('KeyX');
  const joins = (/** @type {number[][]} */ pieces) =>
    pieces.filter(([start], index) => Math.abs(start - pieces[index - 1]?.[1]) < 1e-6).length;
  await eventually(heard, ({ pieces }) => joins(pieces) >= 5);

  await show(false);
  const { pieces, fades } = await heard();
  await tab.page.waitForTimeout(600);
  assert.deepEqual([(await heard()).pieces.length, fades], [pieces.length, [0]]);
  await show(true);
  await eventually(heard, (now) => now.pieces.length > pieces.length && now.fades.at(-1) === 1);
});

test('a lost graphics context pauses, and comes back with the same game and picture', async (t) => {
  const tab = await open(t, { address: quick, manualClock: true, expectedErrors: /CONTEXT_LOST_WEBGL/ });
  /** Lets the pause menu come to rest after the context has been taken or given back. */
  const change = async (/** @type {'loseContext' | 'restoreContext'} */ call) => {
    await tab.page.evaluate(async (name) => {
      const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector('canvas'));
      window.mock ??= canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context');
      await new Promise((resolve) => {
        canvas.addEventListener(name === 'loseContext' ? 'webglcontextlost' : 'webglcontextrestored', resolve);
        window.mock[name]();
      });
    }, call);
    await tab.frames(20);
  };
  await tab.press('Space');
  const playing = await tab.run((run) => !run.waiting);
  await tab.press('Escape');
  await tab.frames(20);
  const picture = await tab.picture();
  await change('loseContext');
  await change('restoreContext');
  assert.ok((await tab.picture()).data.equals(picture.data));
  assert.equal((await tab.run()).hash, playing.hash);

  await tab.press('Escape');
  const resumed = await tab.run((run) => run.state === 'playing');
  await change('loseContext');
  const lost = await tab.run();
  assert.deepEqual([lost.state, lost.hash], ['paused', resumed.hash]);
});

const capturing = { address: quick, stored: settingsWith('capture_pointer = true'), manualClock: true };

test('a pause or lost focus frees a captured pointer, and freeing it pauses', async (t) => {
  const tab = await open(t, capturing);
  const captured = () => tab.frames(1).then(() => tab.page.evaluate(() => document.pointerLockElement !== null));
  await tab.page.mouse.move(300, 300);
  await tab.page.mouse.move(320, 300);
  for (const interrupt of [
    () => tab.press('KeyP'),
    () => tab.page.evaluate(() => dispatchEvent(new Event('blur'))),
    () => tab.page.evaluate(() => document.exitPointerLock()),
  ]) {
    await eventually(captured);
    await interrupt();
    await eventually(captured, (is) => !is);
    await tab.run((run) => run.state === 'paused');
    await tab.press('KeyP');
  }
});

test("where capture is refused, the pointer's place steers", async (t) => {
  const before = () => {
    Element.prototype.requestPointerLock = () => {
      window.mock = 'asked';
      return Promise.reject(new DOMException('refused', 'SecurityError'));
    };
  };
  const tab = await open(t, { ...capturing, before });
  await tab.page.mouse.move(400, 300);
  await tab.page.mouse.move(450, 300);
  await tab.frames();
  await tab.page.mouse.move(180, 300);
  await tab.run((run) => run.state === 'playing' && Math.abs(run.paddle.x - 180) < 1);
  assert.equal(await tab.page.evaluate(() => window.mock), 'asked');
});
