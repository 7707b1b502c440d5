// The game's wording, for tests that run in more than one language.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

import { root } from './server.mjs';

/**
 * Returns a function that gives a key's text, up to its first argument.
 * @param {string} language
 */
export function wordingOf(language) {
  const folder = join(root, 'data/lang');
  /** @type {Map<string, string>} */
  const texts = new Map();
  for (const file of readdirSync(folder).filter((name) => name.startsWith(`${language}.`))) {
    let table = '';
    for (const line of readFileSync(join(folder, file), 'utf8').split('\n')) {
      table = /^\[(\w+)\]/.exec(line)?.[1] ?? table;
      const [, key, text] = /^(\w+) = "([^"{]*)/.exec(line) ?? [];
      if (key) texts.set(`${table}.${key}`, text);
    }
  }
  return (/** @type {string} */ key) => texts.get(key) || assert.fail(`${language} has no text for ${key}`);
}
