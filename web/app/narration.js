// What a screen reader gets beside the widgets: the screen's other text to read, and news as it happens.
import { markLanguage } from './cover.js';
import { element } from './document.js';

/** @import { Narration } from './game.js' */

/**
 * Writing the same text again would have it spoken again, or lose a reader's place.
 * @param {Element} node
 * @param {string} text
 */
function write(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** @param {Narration} narration */
export function narrate({ language, status, toasts, texts }) {
  markLanguage(language);
  write(element('status', HTMLElement), status);
  write(element('alerts', HTMLElement), toasts.join('\n'));
  const page = element('text', HTMLElement);
  while (page.children.length > texts.length) page.lastElementChild?.remove();
  texts.forEach((text, index) => write(page.children[index] ?? page.appendChild(document.createElement('p')), text));
}
