// The site as a thing to host: loading, failing, installing, going offline and being replaced.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';

import { eventually, open, prepare } from './harness.mjs';

/** @import { Tab } from './harness.mjs' */

/** @param {Tab} tab */
const keptForOffline = (tab) =>
  eventually(() => tab.page.evaluate(() => navigator.serviceWorker.controller?.state === 'activated'));
/** @param {Tab} tab */
const message = (tab) => eventually(() => tab.page.locator('#message').textContent());

test('a first visit in Chinese loads under 1.6 MB gzipped, and not the whole font', async (t) => {
  const tab = await open(t, { device: { viewport: { width: 400, height: 400 }, locale: 'zh-CN' }, manualClock: true });
  await keptForOffline(tab);
  await tab.choose('帮助');
  const names = [...new Set(tab.host.requests)];
  const sizes = await Promise.all(names.map(async (name) => gzipSync(await tab.host.read(name)).length));
  const total = sizes.reduce((sum, size) => sum + size);
  t.diagnostic(`first visit: ${total} bytes gzipped in ${names.length} files`);
  assert.ok(names.some((name) => name.endsWith('.wasm')) && !names.some((name) => name.endsWith('.ttc')));
  assert.ok(total < 1_600_000, `${total} bytes`);
  // The engine's examples are on the site, and no part of the game's load.
  assert.match(`${await tab.host.read('engine/index.html')}`, /Carom for JavaScript/);
  assert.ok(!names.some((name) => name.startsWith('engine/')));
});

test('a bar shows how much has loaded, and goes when the game starts', async (t) => {
  const before = () => {
    window.mock = [];
    const note = () => window.mock.push(document.querySelector('progress')?.position);
    new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ['value'] });
  };
  const tab = await prepare(t, { before, manualClock: true });
  const network = { offline: false, latency: 0, downloadThroughput: 3e6, uploadThroughput: -1 };
  await (await tab.session()).send('Network.enable');
  await (await tab.session()).send('Network.emulateNetworkConditions', network);
  await tab.page.goto(tab.host.url);
  assert.ok(await tab.page.getByRole('progressbar').isVisible());
  await eventually(() => tab.page.evaluate(() => Boolean(window.carom)));
  const shares = await tab.page.evaluate(() => window.mock);
  assert.ok(shares[0] < 0.9 && shares.at(-1) === 1, String(shares));
  await tab.frames();
  assert.ok(await tab.page.getByRole('progressbar').isHidden());
});

for (const [locale, words] of Object.entries({ 'en-GB': /needs WebGL 2/, 'zh-CN': /需要 WebGL 2/ })) {
  test(`without WebGL 2 there is a plain message in ${locale}`, async (t) => {
    const before = () => {
      HTMLCanvasElement.prototype.getContext = () => null;
    };
    const tab = await prepare(t, { before, device: { locale } });
    await tab.page.goto(tab.host.url);
    assert.match((await message(tab)) ?? '', words);
    assert.ok(await tab.page.locator('#message').isVisible());
  });
}

for (const missing of ['game.wasm', 'game.js']) {
  test(`if ${missing} does not arrive, the page says so`, async (t) => {
    const tab = await prepare(t, { expectedErrors: /404/ });
    const { read } = tab.host;
    tab.host.read = (name) => (name.endsWith(missing) ? Promise.reject(new Error('gone')) : read(name));
    await tab.page.goto(tab.host.url);
    assert.match((await message(tab)) ?? '', /could not be loaded/);
  });
}

test('after one visit it can be installed, and plays with the host gone', async (t) => {
  const tab = await open(t, { manualClock: true });
  await keptForOffline(tab);
  const session = await tab.session();
  const manifest = await session.send('Page.getAppManifest');
  assert.deepEqual([manifest.errors, manifest.manifest.startUrl], [[], tab.host.url]);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  // Every profile of these tests is a private one.
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'),
    [],
  );

  tab.host.stop();
  await session.send('Network.clearBrowserCache');
  await tab.page.context().setOffline(true);
  await tab.load('?play=breakout&pack=quick');
  await tab.press('Space');
  await tab.run((run) => run.score > 0);
});

test('the visit after a release runs it, keeps the scores and drops the old copy', async (t) => {
  const tab = await open(t, { address: '?play=breakout&pack=quick', manualClock: true });
  await tab.press('Space');
  await tab.run((run) => run.score > 0);
  await keptForOffline(tab);

  // The same files as another release, whose folder replaces the old one on the host.
  const { read } = tab.host;
  const old = /app-(\w+)\//.exec((await read('index.html')).toString())?.[1] ?? assert.fail();
  tab.host.read = async (name) => {
    assert.ok(!name.includes(old));
    const bytes = await read(name.replace('newer', old));
    return ['index.html', 'service-worker.js'].includes(name)
      ? Buffer.from(`${bytes}`.replaceAll(old, 'newer'))
      : bytes;
  };
  const running = () => tab.page.locator('script').getAttribute('src');
  await tab.reload();
  assert.equal(await running(), 'app-newer/main.js');
  await eventually(
    () => tab.page.evaluate(() => caches.keys()),
    (names) => names.length === 1 && names[0].endsWith('newer'),
  );

  tab.host.stop();
  await tab.reload();
  assert.equal(await running(), 'app-newer/main.js');
  assert.ok((await tab.run()).best > 0);
});
