/** @import { Raise } from './game.js' */

/** @param {string} prefix @param {Iterable<string | number>} endings */
const series = (prefix, endings) => [...endings].map((ending) => prefix + ending);
/** @param {string} names */
const words = (names) => names.split(' ');

/** Runs of `KeyboardEvent.code` in the USB keyboard table, each after the usage number of its first. */
const runs = new Map([
  [4, [...series('Key', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'), ...series('Digit', '1234567890')]],
  [40, words('Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash')],
  [51, words('Semicolon Quote Backquote Comma Period Slash CapsLock')],
  [58, series('F', [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12])],
  [70, words('PrintScreen ScrollLock Pause Insert Home PageUp Delete End PageDown')],
  [79, [...series('Arrow', words('Right Left Down Up')), 'NumLock']],
  [84, series('Numpad', [...words('Divide Multiply Subtract Add Enter'), ...'1234567890', 'Decimal'])],
  [100, words('IntlBackslash ContextMenu')],
  [135, words('IntlRo KanaMode IntlYen')],
  [224, words('ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight MetaRight')],
]);
/** @type {Map<string, number>} */
const usages = new Map([...runs].flatMap(([first, codes]) => codes.map((code, index) => [code, first + index])));

/** Reloading, zooming, pasting, the address bar, tabs and the developer tools stay the browser's. */
function belongsToBrowser(/** @type {KeyboardEvent} */ event) {
  if (event.code === 'F5' || event.code === 'F6' || event.code === 'F12') return true;
  if (!event.ctrlKey && !event.metaKey) return false;
  return /^([-+=_0-9lrv]|tab|pageup|pagedown)$/i.test(event.key) || (event.shiftKey && /^[ij]$/i.test(event.key));
}

/** Keys by physical position. Those that a text field takes do not get this far. */
export class Keyboard {
  #raise;
  /** What is printed on each key, as far as it is known. @type {Map<string, string>} */
  #printed = new Map();
  /** @type {Set<number>} */
  #withCommand = new Set();

  /** @param {Raise} raise */
  constructor(raise) {
    this.#raise = raise;
    addEventListener('keydown', (event) => this.#report(event));
    addEventListener('keyup', (event) => this.#report(event));

    // Where the browser does not tell the layout, it is learnt from the keys that are pressed.
    const { keyboard } = /** @type {{keyboard?: {getLayoutMap(): Promise<Map<string, string>>}}} */ (navigator);
    keyboard?.getLayoutMap().then(
      (layout) => (this.#printed = new Map([...layout, ...this.#printed])),
      () => {},
    );
  }

  /** Empty for a key that browsers do not report. @param {number} usage */
  nameOf(usage) {
    const code = [...usages].find(([, number]) => number === usage)?.[0] ?? '';
    const printed = this.#printed.get(code)?.toUpperCase();
    return printed ?? code.replace(/^(Key|Digit)/, '').replace(/([a-z])(?=[A-Z0-9])/g, '$1 ');
  }

  /** @param {KeyboardEvent} event */
  #report(event) {
    const key = usages.get(event.code);
    const down = event.type === 'keydown';
    if (key === undefined || (down && belongsToBrowser(event))) return;

    // Some systems report AltGr, which types characters, as Control with Alt.
    const control = (event.ctrlKey || event.metaKey) && !event.getModifierState('AltGraph');
    // Among other things, this keeps Enter and Space from coming again as a click on the focused element.
    event.preventDefault();
    if (/^\S$/.test(event.key) && !event.shiftKey && !event.altKey && !event.code.startsWith('Numpad')) {
      this.#printed.set(event.code, event.key);
    }
    const letter = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase().charCodeAt(0) : 0;
    const { repeat, shiftKey: shift, altKey: alt } = event;
    this.#raise({ type: 'key', key, down, repeat, control, shift, alt, letter });

    // macOS reports no release of a key that was pressed while Command was held.
    if (down && event.metaKey) this.#withCommand.add(key);
    if (event.metaKey) return;
    for (const held of this.#withCommand) if (held !== key) this.#raise({ type: 'key', key: held, down: false });
    this.#withCommand.clear();
  }
}
