// The site's page of live examples. An error or a warning on the console fails a test.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';

import axe from 'axe-core';

import { eventually, phone, prepare } from '../web/harness.mjs';
import { root } from '../web/server.mjs';
import { scratch, simulate, tarball } from './installed.mjs';

const folder = scratch('engine');
execFileSync(process.execPath, [join(root, 'js/tools/site.mjs'), tarball, folder]);

/**
 * @param {import('node:test').TestContext} t
 * @param {import('playwright-core').BrowserContextOptions} device
 */
async function openExamples(t, device) {
  const { page, host } = await prepare(t, { device });
  host.read = (name) => readFile(name === 'carom.svg' ? join(root, 'packaging', name) : join(folder, '..', name));
  await page.goto(`${host.url}engine/index.html`);
  return page;
}

test('each example moves beside its own source, and the two worlds of the rollback agree', async (t) => {
  const page = await openExamples(t, { viewport: { width: 1000, height: 500 } });
  for (const file of readdirSync(join(root, 'js/examples'))) {
    const section = page.locator(`#${file.replace('.ts', '')}`);
    await section.evaluate((element) => element.scrollIntoView());
    assert.equal(
      await section.locator('code').textContent(),
      readFileSync(join(root, 'js/examples', file), 'utf8').trim(),
    );
    await section.getByText('Restart').dispatchEvent('click');
    const pictures = new Set();
    await eventually(async () => {
      pictures.add(await section.evaluate((element) => element.querySelector('canvas')?.toDataURL()));
      return pictures.size > 3;
    });
    assert.equal(await section.locator('.problem').textContent(), '');
  }
  await page.locator('#rollback canvas').first().hover();
  const status = await eventually(
    () => page.locator('#rollback .status').textContent(),
    (text) => Number(/(\d+) rollbacks/.exec(text ?? '')?.[1]) >= 5,
  );
  assert.match(status ?? '', /^Step \d+: (\w{6}) = \1,/);
});

test('on a phone that asks for less motion it waits, fits, opens a scene and passes axe', async (t) => {
  const page = await openExamples(t, { ...phone, reducedMotion: 'reduce', bypassCSP: true });
  const section = page.locator('#scene');
  await section.evaluate((element) => element.scrollIntoView());
  const says = (/** @type {string} */ part, /** @type {string} */ words) =>
    eventually(
      () => section.locator(part).textContent(),
      (text) => text?.includes(words),
    );
  await says('.status', simulate('buoyancy', 0).hash);
  await section.locator('input').setInputFiles(join(root, 'data/sandbox/gears.json'));
  await says('.status', simulate('gears', 0).hash);
  await section.locator('input').setInputFiles(join(root, 'package.json'));
  await says('.problem', 'format is missing');
  await says('.pause', 'Play');

  assert.equal(await page.evaluate('document.documentElement.scrollWidth'), phone.viewport.width);
  await page.evaluate(axe.source);
  assert.deepEqual(await page.evaluate('axe.run().then(({ violations }) => violations.map(({ id }) => id))'), []);
});
