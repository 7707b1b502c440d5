// Text entry, by keys and through an input method.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { drawNothing, open, phone } from './harness.mjs';

/** @import { TestContext } from 'node:test' */
/** @import { Tab } from './harness.mjs' */

const wide = { viewport: { width: 1280, height: 720 } };
const sandbox = { address: '?play=sandbox', device: wide, before: drawNothing, manualClock: true };

/** @param {Tab} tab */
const fieldsOf = async (tab) => (await tab.describe()).targets.filter(({ role }) => role === 'textField');

/** Opens the editor's titles on a phone, and taps the pack's. @param {TestContext} t */
async function editTitle(t) {
  const tab = await open(t, { device: phone, before: drawNothing, manualClock: true });
  for (const label of ['Breakout', 'Editor', 'Titles and files']) await tab.activate(label);
  await tab.frames(10);
  await tab.choose('Pack title');
  return { tab, field: tab.page.getByRole('textbox', { name: 'Pack title' }) };
}

/** Taps the search field of the list of levels. @param {TestContext} t */
async function editSearch(t) {
  const tab = await open(t, { device: phone, before: drawNothing, manualClock: true });
  for (const label of ['Breakout', 'All levels']) await tab.activate(label);
  await tab.frames(10);
  await tab.choose('Search');
  return { tab, field: tab.page.getByRole('textbox', { name: 'Search' }) };
}

/** @param {Tab} tab @param {string} text */
async function compose(tab, text) {
  const caret = { selectionStart: text.length, selectionEnd: text.length };
  await (await tab.session()).send('Input.imeSetComposition', { text, ...caret });
  await tab.frames();
}

/** A text as the game has it, and whether it is being edited. @param {Tab} tab */
async function held(tab, label = 'Search') {
  await tab.frames(5);
  const { value, editing } = await tab.target(label);
  return [value, editing];
}

test('a Chinese title typed through an input method is saved, and read back after a reload', async (t) => {
  const { tab, field } = await editTitle(t);
  for (const text of ['x', 'xing', 'xing kong']) await compose(tab, text);
  assert.equal(await field.inputValue(), 'xing kong');
  await tab.page.keyboard.insertText('星空');
  await tab.page.keyboard.type(' <b>');
  await tab.press('Enter');
  assert.deepEqual(await held(tab, 'Pack title'), ['星空 <b>', false]);
  await tab.activate('Save');
  await tab.until(({ toasts }) => toasts.some((text) => text.startsWith('Saved')));

  await tab.reload();
  for (const label of ['Breakout', 'Editor', '星空 <b>', 'Titles and files']) await tab.activate(label);
  await tab.activate('Pack title');
  assert.equal(await field.inputValue(), '星空 <b>');
  assert.equal(await tab.page.locator('b').count(), 0);
});

test("Enter and Esc are the input method's during a composition, and Safari's Enter just after it", async (t) => {
  const { tab } = await editSearch(t);
  const session = await tab.session();
  const send = (/** @type {string} */ key, /** @type {number} */ windowsVirtualKeyCode) =>
    session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, code: key, windowsVirtualKeyCode });
  await compose(tab, 'qiu');
  await send('Escape', 27);
  await send('Enter', 13);
  assert.deepEqual(await held(tab), ['qiu', true]);
  await tab.page.keyboard.insertText('球');
  await send('Enter', 229);
  assert.deepEqual(await held(tab), ['球', true]);
});

test('Esc cancels an edit and nothing else, and the next begins with the text selected', async (t) => {
  const { tab, field } = await editSearch(t);
  await tab.page.keyboard.type('Kept');
  await tab.press('Enter');
  await tab.frames(10);
  await tab.press('Slash');
  await tab.page.keyboard.type('Dropped');
  assert.deepEqual(await held(tab), ['Dropped', true]);
  await tab.frames(10);
  await tab.press('Escape');
  assert.deepEqual([await held(tab), await field.inputValue()], [['Kept', false], 'Kept']);
});

for (const [name, leave] of Object.entries({
  'a tap on nothing': (/** @type {Tab} */ tab) => tab.page.touchscreen.tap(2, 2),
  "putting the phone's keyboard away": (/** @type {Tab} */ tab) => tab.page.locator(':focus').blur(),
})) {
  test(`${name} keeps an unfinished composition`, async (t) => {
    const { tab, field } = await editSearch(t);
    await tab.page.keyboard.insertText('星');
    await compose(tab, 'kong');
    await leave(tab);
    assert.deepEqual([await held(tab), await field.inputValue()], [['星kong', false], '星kong']);
  });
}

test('a field holds 120 bytes of whole characters, and shows no more than it holds', async (t) => {
  const { tab, field } = await editSearch(t);
  await tab.page.keyboard.insertText(`a${'球'.repeat(50)}`);
  const kept = `a${'球'.repeat(39)}`;
  assert.deepEqual([await held(tab), await field.inputValue()], [[kept, true], kept]);
});

test("a field shows during an edit, in letters that need no zoom, above the phone's keyboard", async (t) => {
  const { tab, field } = await editSearch(t);
  const look = () =>
    field.evaluate((/** @type {HTMLInputElement} */ input) => {
      const { opacity, fontSize } = getComputedStyle(input);
      return [opacity, parseFloat(fontSize) >= 16, input.inputMode];
    });
  assert.deepEqual(await look(), ['1', true, 'text']);
  // A headless browser has no keyboard to cover the page.
  const { y: top } = (await field.boundingBox()) ?? assert.fail();
  await tab.page.evaluate((value) => {
    Object.defineProperty(visualViewport, 'height', { value });
    visualViewport?.dispatchEvent(new Event('resize'));
  }, top);
  const { y, height } = (await field.boundingBox()) ?? assert.fail();
  assert.ok(y >= 0 && y + height <= top);
  await tab.press('Enter');
  assert.deepEqual(await look(), ['0', true, 'none']);
});

test('typing starts an edit in a field that the focus has come to, but not straight after one', async (t) => {
  const tab = await open(t, sandbox);
  const { x, y } = (await fieldsOf(tab))[0];
  const field = async () => (await tab.frames().then(() => fieldsOf(tab)))[0];
  await tab.page.mouse.click(x, y);
  await tab.frames();
  await tab.press('3', 'Enter', 'b');
  assert.deepEqual([(await field())?.value, (await tab.target('Box')).on], ['3', true]);
  await tab.press('Tab', 'Shift+Tab', '4', '5');
  assert.deepEqual([(await field())?.value, (await field())?.editing], ['45', true]);
});

test('a click on another field keeps the number in the first, and edits the second', async (t) => {
  const tab = await open(t, sandbox);
  for (const [index, text] of ['3.50', '0.25'].entries()) {
    const { x, y } = (await fieldsOf(tab))[index];
    await tab.page.mouse.click(x, y);
    await tab.frames(5);
    await tab.page.keyboard.type(text);
    await tab.frames(10);
  }
  await tab.press('Enter');
  await tab.frames();
  const [first, second] = await fieldsOf(tab);
  assert.deepEqual([first.value, second.value], ['3.5', '0.25']);
});

test("the browser's Back ends an edit and keeps its text", async (t) => {
  const { tab } = await editSearch(t);
  await tab.press('a');
  await tab.page.evaluate(() => history.back());
  await tab.until(({ targets }) => targets.some(({ value, editing }) => value === 'a' && !editing));
});
