// The project as Vite builds it, in Chromium, Firefox and WebKit.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';

import { build } from 'vite';

import { eventually, prepare } from '../web/harness.mjs';
import { browsers, launch } from '../web/webdriver.mjs';
import { dist, project, scratch, simulate } from './installed.mjs';

/** @import { TestContext } from 'node:test' */

const site = scratch('site');
await build({ root: project, base: './', configFile: false, logLevel: 'warn', build: { outDir: site } });

const snapshot = scratch('start.world');
simulate('playground', 60, '--save', snapshot);
const job = { bytes: [...readFileSync(snapshot)], steps: 90 };

/** A page with no bundler, beside the one file that it needs. @type {Record<string, string | Buffer>} */
const plainFiles = {
  'carom.js': readFileSync(join(dist, 'carom.js')),
  'plain.html': `<!doctype html><link rel="icon" href="data:,"><script type="module">
    import { World } from './carom.js';
    window.plainHash = World.load(Uint8Array.from(${JSON.stringify(job.bytes)})).hash();
  </script>`,
};
const read = async (/** @type {string} */ name) => Buffer.from(plainFiles[name] ?? (await readFile(join(site, name))));

/**
 * @param {TestContext} t
 * @param {(address: string) => Promise<unknown>} visit
 * @param {(expression: string) => Promise<any>} evaluate
 */
async function exercise(t, visit, evaluate) {
  await visit('');
  await eventually(() => evaluate('window.user?.loop.steps > 1'));
  for (const call of ['goOn', 'goOnInWorker']) {
    await t.test(`${call}: a native snapshot goes on to the native hash, and back`, async () => {
      const { hash, bytes, error } = await evaluate(`user.${call}(${JSON.stringify(job)})`);
      assert.equal(hash, simulate('playground', 150).hash, error);
      const returned = scratch('returned.world');
      writeFileSync(returned, Buffer.from(bytes));
      assert.equal(simulate(returned, 50).hash, simulate('playground', 200).hash);
    });
  }
  await t.test('the renderer draws the ball where it is, with y up', async () => {
    // The red of two pixels in one column: within the ball, and where it would be if y ran down.
    const [inside, mirrored] = await evaluate(
      '(({ data }) => [data[4 * 250], data[4 * 50]])(user.renderer.context.getImageData(50, 0, 1, 300))',
    );
    assert.ok(inside > 50 && mirrored === 0, `${inside}, ${mirrored}`);
  });
  await t.test('a plain module script needs the one file', async () => {
    await visit('plain.html');
    assert.equal(await eventually(() => evaluate('window.plainHash')), simulate('playground', 60).hash);
  });
}

/**
 * @param {TestContext} t
 * @param {import('playwright-core').BrowserContextOptions} [device]
 */
async function openInChromium(t, device) {
  const tab = await prepare(t, { device });
  tab.host.read = read;
  await tab.page.goto(tab.host.url);
  await eventually(() => tab.page.evaluate('window.user?.loop.steps > 1'));
  return tab;
}

test("Vite's bundles are JavaScript alone, and the worker's is within 120 kB gzipped", () => {
  const names = readdirSync(join(site, 'assets'));
  assert.ok(names.every((name) => name.endsWith('.js')));
  const worker = names.find((name) => name.startsWith('worker')) ?? assert.fail();
  assert.ok(gzipSync(readFileSync(join(site, 'assets', worker))).length <= 120_000);
});

test('Chromium', async (t) => {
  const { page, host } = await openInChromium(t);
  await exercise(
    t,
    (address) => page.goto(host.url + address),
    (expression) => page.evaluate(expression),
  );
});

for (const [name, browser] of Object.entries(browsers)) {
  test(name, async (t) => {
    const { session, host } = await launch(t, browser);
    host.read = read;
    await session.manage().setTimeouts({ script: 300_000 });
    await exercise(
      t,
      (address) => session.get(host.url + address),
      (expression) => session.executeScript(`return ${expression}`),
    );
  });
}

// The canvas has a border of 10 pixels, and 30 pixels to a metre.
const pixelOf = (/** @type {number} */ x, /** @type {number} */ y) => ({ x: 10 + 30 * x, y: 310 - 30 * y });

test('a mouse drags a body and lets it go, on a dense display', async (t) => {
  const { page } = await openInChromium(t, { viewport: { width: 400, height: 400 }, deviceScaleFactor: 2 });
  assert.deepEqual(
    await page.evaluate('(({ width, clientWidth }) => [width, clientWidth])(user.renderer.context.canvas)'),
    [600, 300],
  );
  const [from, to] = [pixelOf(2, 2), pixelOf(7, 6)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await eventually(
    () => page.evaluate('[user.ball.position, user.ball.velocity]'),
    (/** @type {any} */ [{ x, y }, velocity]) =>
      Math.hypot(x - 7, y - 6) < 0.1 && Math.hypot(velocity.x, velocity.y) < 1e-3,
  );
  await page.mouse.up();
  assert.equal(await page.evaluate('user.world.joints().length'), 0);

  await page.mouse.down();
  assert.equal(await page.evaluate('user.world.joints().length'), 1);
  await page.evaluate('user.ball.destroy()');
  await page.mouse.move(from.x, from.y);
  await page.mouse.up();
});

test('a finger drags a body without scrolling the page', async (t) => {
  const tab = await openInChromium(t, { viewport: { width: 400, height: 400 }, isMobile: true, hasTouch: true });
  const session = await tab.session();
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [pixelOf(2, 2)] });
  for (const y of [4, 6, 8]) {
    await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [pixelOf(2, y)] });
  }
  await eventually(() => tab.page.evaluate('user.ball.position.y > 7.5'));
  assert.equal(await tab.page.evaluate('scrollY'), 0);
  await tab.page.evaluate('user.renderer.dispose()');
  assert.equal(await tab.page.evaluate('user.world.joints().length'), 0);
});

test('the renderer finds a view, draws off the screen too, and names its mistakes', async (t) => {
  const { page } = await openInChromium(t);
  const view = await page.evaluate(`{
    const renderer = new user.DebugRenderer(new OffscreenCanvas(50, 50), user.world, { contacts: true });
    renderer.draw();
    renderer.view.flat();
  }`);
  assert.deepEqual(view, [0.9, 0.9, 3.1, 3.1]);
  const canvas = 'new OffscreenCanvas(1, 1)';
  for (const [field, words] of Object.entries({
    canvas: 'null, user.world',
    world: `${canvas}, {}`,
    'options.veiw': `${canvas}, user.world, { veiw: [] }`,
    view: `${canvas}, user.world, { view: [[0, 0], [1, NaN]] }`,
  })) {
    await assert.rejects(page.evaluate(`new user.DebugRenderer(${words})`), new RegExp(`Error: ${field} `));
  }
});
