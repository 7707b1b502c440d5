// The elements that lie over the canvas: what a screen reader finds, and what it can do.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { drawNothing, open, phone, phoneOnItsSide } from './harness.mjs';

/** @import { Tab } from './harness.mjs' */

const unseen = { before: drawNothing, manualClock: true };

/** The focus as the page has it, and as the game has. @param {Tab} tab */
async function focus(tab) {
  const { targets } = await tab.describe();
  const page = await tab.page.evaluate(() => document.activeElement?.ariaLabel);
  return [page, targets.find(({ focused }) => focused)?.label];
}

test("the page's focus follows the game's, and the game's follows the page's into a list", async (t) => {
  const tab = await open(t, { ...unseen, device: phoneOnItsSide });
  await tab.choose('Settings');
  await tab.press('ArrowDown');
  assert.deepEqual(await focus(tab), ['Volume', 'Volume']);
  assert.equal((await tab.target('Key bindings')).shown, null);
  await tab.page.getByRole('button', { name: 'Key bindings' }).focus();
  await tab.frames(15);
  assert.deepEqual(await focus(tab), ['Key bindings', 'Key bindings']);
  assert.ok((await tab.target('Key bindings')).shown);
});

for (const [name, device] of Object.entries({ click: undefined, tap: phone })) {
  test(`Enter, Space, a ${name} and a screen reader's click each count once`, async (t) => {
    const tab = await open(t, { ...unseen, device });
    await tab.choose('Settings');
    const toggle = tab.page.getByRole('switch', { name: 'Reduced motion' });
    await toggle.focus();
    await tab.frames(15);
    const states = [];
    for (const press of [
      () => tab.press('Enter'),
      () => tab.press('Space'),
      () => tab.choose('Reduced motion'),
      () => tab.activate('Reduced motion'),
    ]) {
      await press();
      await tab.frames(5);
      states.push(await toggle.isChecked());
    }
    assert.deepEqual(states, [true, false, true, false]);

    // A range would move by itself under a pointer, and a stepper steps at a click.
    await tab.page.getByRole('slider', { name: 'Language' }).focus();
    await tab.frames(15);
    const { x, y, width } = (await tab.target('Language')).shown ?? assert.fail();
    await (device ? tab.page.touchscreen.tap(x - width / 3, y) : tab.page.mouse.click(x - width / 3, y));
    await tab.frames(8);
    assert.equal((await tab.target('Language')).value, 'English');
  });
}

test('a screen reader steps and sets a slider and a stepper, and an arrow key is one step', async (t) => {
  const tab = await open(t, unseen);
  await tab.choose('Settings');
  const volume = tab.page.getByRole('slider', { name: 'Volume' });
  const percent = () => tab.frames().then(async () => parseInt((await volume.getAttribute('aria-valuetext')) ?? ''));
  await volume.fill('30');
  assert.equal(await percent(), 30);
  await volume.fill('31');
  const step = (await percent()) - 30;
  assert.ok(step > 1);
  await tab.press('ArrowLeft');
  assert.equal(await percent(), 30);

  await tab.page.getByRole('slider', { name: 'Language' }).fill('49');
  await tab.until(({ language }) => language === 'zh');
});

test('Tab visits every widget, and at either end is left to the browser', async (t) => {
  const tab = await open(t, unseen);
  await tab.choose('Settings');
  // A headless browser has no address bar to go to.
  await tab.page.evaluate(() => {
    const outside = () => Object.assign(document.createElement('button'), { ariaLabel: 'Outside' });
    document.body.prepend(outside());
    document.body.append(outside());
  });
  const labels = (await tab.describe()).targets.map(({ label }) => label);
  await tab.page.getByRole('button', { name: labels[0] }).focus();
  await tab.frames();
  for (const label of labels.slice(1)) {
    await tab.press('Tab');
    assert.deepEqual(await focus(tab), [label, label]);
  }
  await tab.press('Tab');
  assert.deepEqual(await focus(tab), ['Outside', labels.at(-1)]);
  await tab.page.getByRole('button', { name: labels[0] }).focus();
  await tab.frames();
  await tab.press('Shift+Tab');
  assert.deepEqual(await focus(tab), ['Outside', labels[0]]);
});

test('a screen reader can read the help, and hears a pause with its score', async (t) => {
  const tab = await open(t, unseen);
  await tab.choose('Help');
  await tab.frames(5);
  const tree = await tab.page.locator('main').ariaSnapshot();
  assert.match(tree, /paragraph: The paddle follows the pointer/);
  assert.doesNotMatch(tree, /paragraph: Balance$/m, "a widget's text is not there twice");
  await tab.load('?play=breakout');
  await tab.press('Escape');
  await tab.frames(5);
  assert.equal(await tab.page.getByRole('status').textContent(), 'PAUSED. SCORE 0');
  assert.deepEqual(await focus(tab), ['Resume', 'Resume']);
});

test('the elements are left alone while the widgets stay the same, and follow a zoom', async (t) => {
  const tab = await open(t, { ...unseen, device: { viewport: { width: 1800, height: 1280 } } });
  await tab.frames(30);
  await tab.page.locator('#widgets').evaluate((layer) => {
    window.mock = 0;
    new MutationObserver(() => (window.mock += 1)).observe(layer, { subtree: true, childList: true, attributes: true });
  });
  await tab.page.mouse.move(1, 1);
  await tab.frames(30);
  assert.equal(await tab.page.evaluate(() => window.mock), 0);

  const width = async () => (await tab.page.getByRole('button', { name: 'Help' }).boundingBox())?.width ?? NaN;
  const before = await width();
  const zoomed = { width: 900, height: 640, deviceScaleFactor: 2, mobile: false };
  await (await tab.session()).send('Emulation.setDeviceMetricsOverride', zoomed);
  await tab.frames();
  assert.ok(Math.abs((await width()) - before / 2) < 1);
});
