// Every screen, reached as a screen reader would reach it, and scanned by axe-core.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import axe from 'axe-core';

import { drawNothing, open } from './harness.mjs';
import { wordingOf } from './wording.mjs';

/** @import { Tab } from './harness.mjs' */

const sizes = [
  { width: 390, height: 844 },
  { width: 740, height: 340 },
  { width: 1280, height: 720 },
];
const roles = {
  button: 'button',
  toggle: 'switch',
  slider: 'range',
  stepper: 'range',
  textField: 'text',
  canvas: 'application',
};

/**
 * Each widget has its element, in order and in place.
 * @param {Tab} tab
 * @param {string} where
 */
async function checkElements(tab, where) {
  const { targets } = await tab.describe();
  const elements = await tab.page.locator('#widgets > *').evaluateAll((all) =>
    all.map((each) => ({
      role: each.role ?? each.getAttribute('type') ?? each.localName,
      name: each.ariaLabel ?? '',
      box: each.getBoundingClientRect().toJSON(),
    })),
  );
  assert.ok(targets.length > 0, where);
  assert.equal(elements.length, targets.length, where);
  targets.forEach(({ role, label, shown, editing }, index) => {
    const { box, ...element } = elements[index];
    assert.ok(element.role === roles[role] && element.name.startsWith(label), `${where}: ${label}`);
    if (!shown || editing) return;
    const gaps = [box.x + box.width / 2 - shown.x, box.y + box.height / 2 - shown.y, box.width - shown.width];
    assert.ok(Math.hypot(...gaps) < 1, `${where}: ${label} is out of place`);
  });
}

/**
 * @param {Tab} tab
 * @param {string} screen
 */
async function scan(tab, screen) {
  if (await tab.page.evaluate(() => !('axe' in window))) await tab.page.evaluate(axe.source);
  for (const size of sizes) {
    const where = `${screen} at ${size.width}x${size.height}`;
    await tab.page.setViewportSize(size);
    await tab.frames(5);
    await checkElements(tab, where);
    const faults = await tab.page.evaluate(async () => {
      const { violations } = await window.axe.run({ resultTypes: ['violations'] });
      return violations
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    });
    assert.deepEqual(faults, [], where);
  }
}

/**
 * Each tour starts at the title, or at its address. A step that has a dot is the key of a widget's label, which is
 * clicked, or with a question mark only awaited. One in brackets names the screen, and scans it. Any other is a
 * key to press.
 * @type {Record<string, {address?: string, steps: string}>}
 */
const tours = {
  'the menus': {
    steps: `[title] menu.settings [settings] settings.keys [keys] Escape Escape menu.help [help] Escape menu.daily [daily]
      Escape menu.records [records] records.runs [runs] Escape trash.title [deleted]`,
  },
  Breakout: {
    steps: `breakout.title [menu] levels.title [levels] Escape pack.classic [play] Space button.pause [pause]
      game.restart [question]`,
  },
  Topple: {
    steps: `topple.title [menu] topple.levels [levels] Escape topple.perks [perks] Escape topple.play [play]`,
  },
  Balance: { steps: `balance.title [menu] balance.endless [play] button.tune [tuning]` },
  'an ending': {
    address: '?play=balance&pilot=idle&seed=4',
    steps: 'game.replay? [result] game.replay [replay] button.more [replay-menu]',
  },
  'the editor': {
    steps: `breakout.title editor.title [editor] editor.levels [levels] Escape editor.menu [titles] editor.pack_title
      [typing] Escape Escape F1 [help] Escape Space Escape editor.title [packs]`,
  },
  'the Sandbox': {
    address: '?play=sandbox',
    steps: `[sandbox] sandbox.tab_object [object] sandbox.tab_learn lab.new_graph [learn] sandbox.tab_author
      author.lesson [author] sandbox.save [save] Escape Escape sandbox.gallery [gallery] puzzle.title [puzzles]`,
  },
  'a lesson': { address: '?play=sandbox&pack=lessons&level=3', steps: '[lesson]' },
  'a puzzle': { address: '?play=sandbox&pack=puzzles&level=1', steps: '[puzzle]' },
};

for (const language of ['en', 'zh']) {
  const tr = wordingOf(language);
  for (const [name, { address, steps }] of Object.entries(tours)) {
    test(`axe-core finds no serious fault in ${name}, in ${language}`, async (t) => {
      const device = { viewport: sizes[2], locale: language };
      const tab = await open(t, { address, device, before: drawNothing, manualClock: true });
      const scanned = new Set();
      for (const step of steps.split(/\s+/)) {
        if (step.startsWith('[')) {
          await scan(tab, step);
          const { targets, texts } = await tab.describe();
          const look = [texts[0], ...targets.map(({ label, on }) => `${label} ${on}`)].join();
          assert.ok(!scanned.has(look), `the tour did not get to ${step}`);
          scanned.add(look);
        } else if (step.endsWith('?')) await tab.target(tr(step.slice(0, -1)));
        else if (step.includes('.')) await tab.activate(tr(step));
        else await tab.press(step);
      }
    });
  }
}
