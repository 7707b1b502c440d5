// What lies over the canvas until the game runs, and again if it cannot.
import { element } from './document.js';
import wording from './wording.js';

/** The first of the browser's languages that the game has. */
const preferred =
  navigator.languages.map((tag) => tag.split('-')[0].toLowerCase()).find((code) => code in wording) ?? 'en';

const cover = element('cover', HTMLElement);
const loading = element('loading', HTMLProgressElement);

/** @param {number} bytes */
export function addProgress(bytes) {
  loading.value += bytes;
}

export function uncover() {
  cover.hidden = true;
}

/** @param {string} shown A language's code. */
export function markLanguage(shown) {
  const tag = wording[shown]?.tag ?? shown;
  if (document.documentElement.lang !== tag) document.documentElement.lang = tag;
}

/**
 * @param {'no_webgl' | 'no_wasm' | 'not_loaded' | 'crashed'} reason
 * @param {string} detail
 */
export function giveUp(reason, detail = '') {
  markLanguage(preferred);
  const words = wording[preferred][reason] ?? wording.en[reason];
  element('message', HTMLElement).textContent = `${words}\n\n${detail}`.trim();
  loading.hidden = true;
  cover.hidden = false;
  element('surface', HTMLElement).inert = true;
  document.exitPointerLock?.();
}
